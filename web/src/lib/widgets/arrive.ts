/** For a screen's heading, so that a screen reader starts from it. */
export const arrive = (heading: HTMLElement) => heading.focus();
