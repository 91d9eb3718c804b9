// Joins the parts, and starts the page.

const dark = matchMedia("(prefers-color-scheme: dark)");
let measured = "";

function measure() {
  const size = { ...fitGrid(), dark: dark.matches };
  measured = JSON.stringify(size);
  return size;
}

function refit() {
  const [before, size] = [measured, measure()];
  if (measured !== before && !send({ window: size })) measured = before;
}

/** @param {Update} update */
function show(update) {
  if (update.page) showPage(update.page);
  if (update.grid) showGrid(update.grid);
  if (update.menu) showMenu(update.menu);
  if (update.tools) showTools(update.tools);
  if (update.draft?.seq === seq) {
    field.value = update.draft.text;
    saveDraft();
  }
  update.say?.forEach(announce);
  if (update.question) showQuestion(update.question);
  if (update.field) showField(update.field);
  if (update.bell && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  refit();
}

/** @param {Page} page */
function showPage(page) {
  document.title = page.title;
  root.lang = page.language;
  root.dataset.theme = page.theme;
  root.dataset.colours = page.colours ?? "";
  kept.hidden = Boolean(page.hidden);
  kept.path = page.path ?? "";
  saveDraft();
  if (page.path && page.path !== location.pathname) history.replaceState(null, "", page.path);
  label();
}

function label() {
  byId("send").textContent = word("send");
  byId("reconnect").textContent = word("reconnect");
  byId("screen").setAttribute("aria-label", word("screen"));
  byId("tools").setAttribute("aria-label", word("tools"));
}

/**
 * Says why there is no connection. The screen stays, and its buttons wait.
 * @param {string} text
 * @param {boolean} button
 */
function showStatus(text, button) {
  if (byId("status-text").textContent !== text) byId("status-text").textContent = text;
  byId("reconnect").hidden = !button;
  root.classList.toggle("offline", !live);
  for (const id of ["menu", "question", "tools"]) byId(id).inert = !live;
}

label();
loadDraft();
watchField();
watchScrolling(byId("screen"), (scroll, at) => send({ scroll, at }));
byId("reconnect").addEventListener("click", () => {
  showStatus(word("connecting"), false);
  connect("");
});
new ResizeObserver(() => requestAnimationFrame(refit)).observe(byId("screen"));
for (const change of ["resize", "scroll"]) window.visualViewport?.addEventListener(change, refit);
dark.addEventListener("change", refit);
addEventListener("online", check);
document.addEventListener("visibilitychange", () => document.hidden || check());
showStatus(word("connecting"), false);
refit();
connect("");
