// The text field. It is edited here, so typing never waits; the server has a copy, from which it words the hint.

const field = /** @type {HTMLInputElement} */ (byId("field"));
const hasKeyboard = matchMedia("(pointer: fine)");

/** What outlives a lost connection, and a reload. @type {Resume} */
const kept = { draft: "", channel: "", hidden: false, path: "" };

function saveDraft() {
  kept.draft = askingCode() ? "" : field.value;
  try {
    sessionStorage.setItem("nightfall", JSON.stringify({ ...kept, path: "" }));
  } catch {
    // Storage is switched off, so only a reload loses the draft.
  }
}

function loadDraft() {
  try {
    Object.assign(kept, JSON.parse(sessionStorage.getItem("nightfall") ?? "{}"));
  } catch {
    // As above.
  }
  field.value = kept.draft;
}

let wanted = false;

/** @param {Field} described */
function showField(described) {
  byId("label").replaceChildren(...styled(described.label));
  field.placeholder = described.hint ?? "";
  kept.channel = described.channel;
  saveDraft();
  showNote(described.note ?? "");
  if (described.wanted && !wanted) field.focus();
  else if (wanted && !described.wanted && !hasKeyboard.matches) field.blur(); // the keyboard would hide what comes next
  wanted = Boolean(described.wanted);
}

/** Keys that the server gets whatever is typed. F5 stays the browser's. @type {Record<string, string | undefined>} */
const keyNames = {
  Escape: "escape", Tab: "tab", ArrowUp: "up", ArrowDown: "down", PageUp: "page-up", PageDown: "page-down",
  F1: "f1", F2: "f2", F3: "f3", F4: "f4",
};
/** Keys that move in the text, and so go to the server only when there is none. @type {Record<string, string | undefined>} */
const cursorKeyNames = { ArrowLeft: "left", ArrowRight: "right", Home: "home", End: "end" };

/** @param {KeyboardEvent} event */
function nameOfKey(event) {
  if (event.isComposing || event.keyCode === 229 || event.altKey || event.metaKey || event.shiftKey) return undefined;
  if (event.ctrlKey) return event.key === "y" ? "recall" : undefined;
  if (event.target !== field) return event.key === "Tab" ? undefined : keyNames[event.key];
  return keyNames[event.key] ?? (field.value ? undefined : cursorKeyNames[event.key]);
}

function watchField() {
  field.addEventListener("input", () => {
    saveDraft();
    send({ line: field.value });
  });
  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (askingCode() && field.value.trim()) connect(field.value);
    else if (!send({ line: field.value, key: "enter" })) return;
    field.value = "";
    saveDraft();
  });
  document.addEventListener("keydown", (event) => {
    const key = nameOfKey(event);
    if (key && send({ key })) event.preventDefault();
    else if (event.target === document.body && event.key.length === 1 && !event.ctrlKey && !event.metaKey) field.focus();
  });
  // A button leaves the focus in the field, and so leaves a phone's keyboard as it is.
  document.addEventListener("mousedown", (event) => {
    if (document.activeElement === field && event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  if (hasKeyboard.matches) field.focus();
}
