// Runs before the first paint, so that the wrong theme never shows. The app takes over once it has loaded.
{
  let theme;
  try {
    theme = JSON.parse(localStorage.getItem('cathedral.preferences')).data.theme;
  } catch {
    // Nothing is stored, or the app will report why it can't be read.
  }
  if (theme !== 'light' && theme !== 'dark') {
    theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  }
  document.documentElement.dataset.theme = theme;
  if (theme === 'light') document.querySelector('meta[name="theme-color"]').content = '#ece2cb';
}
