// Runs before the first paint, so that the wrong theme never shows. The app takes over once it has loaded.
{
  let theme, language;
  try {
    ({ theme, language } = JSON.parse(localStorage.getItem('cathedral.preferences')).data);
  } catch {
    // Nothing is stored, or the app will report why it can't be read.
  }
  if (theme !== 'light' && theme !== 'dark') {
    theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  }
  document.documentElement.dataset.theme = theme;
  // The app needs its words before it opens its storage.
  if (typeof language === 'string') document.documentElement.dataset.language = language;
  if (theme === 'light') document.querySelector('meta[name="theme-color"]').content = '#ece2cb';
}
