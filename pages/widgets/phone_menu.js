// On a phone the sidebar covers the page. It closes when the page has something new to show.
globalThis.closeMenuFor = (showing) => {
  const isNew = (globalThis.lastShowing ?? showing) !== showing;
  globalThis.lastShowing = showing;
  if (!isNew || !matchMedia("(width < 700px)").matches) return;
  const open = '[data-testid="stSidebar"][data-collapsed="false"]';
  document.querySelector(`${open} [data-testid="stSidebarCollapseButton"] button`)?.click();
};

// For shell.css, which hides the menu's button once the page has moved under it.
document.querySelector(".stMain").onscroll = ({ target }) =>
  target.toggleAttribute("data-scrolled", target.scrollTop > 12);
