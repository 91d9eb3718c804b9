// The buttons: a question's options, a menu's items, and the tools that stand for keys.

/**
 * Makes a box hold one button for each key. A button that stays is the same element, so that it keeps the focus
 * and a finger that is on it.
 * @param {HTMLElement} parent
 * @param {string[]} keys
 * @param {(button: HTMLButtonElement, i: number) => void} prepare called once for each new button
 */
function keepButtons(parent, keys, prepare) {
  const had = /** @type {HTMLButtonElement[]} */ ([...parent.children]);
  const buttons = keys.map((key, i) => {
    const kept = had.find((button) => button.dataset.key === key);
    if (kept) return kept;
    const button = make("button", "");
    button.type = "button";
    button.dataset.key = key;
    prepare(button, i);
    return button;
  });
  const focused = parent.contains(document.activeElement);
  had.filter((button) => !buttons.includes(button)).forEach((button) => button.remove());
  buttons.forEach((button, i) => parent.children[i] === button || parent.insertBefore(button, parent.children[i] ?? null));
  if (focused && !parent.contains(document.activeElement)) buttons[0]?.focus({ preventScroll: true });
  return buttons;
}

let lastPicked = -1; // the serial of the question that was last tapped
let settling = 0;

/**
 * Lets a moment pass before new buttons can be tapped, as a finger may be on its way to those that have just gone.
 * @param {HTMLElement} list
 */
function settle(list) {
  list.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => list.classList.remove("settling"), 500);
}

/** @param {Question} question */
function showQuestion({ serial, title = "", options = [], several }) {
  const [asked, list] = [byId("asked"), byId("options")];
  const before = `${list.dataset.serial} ${asked.textContent}`;
  asked.replaceChildren(...styled(title));
  asked.hidden = !title;
  byId("question").hidden = !title && !options.length;
  const shown = Number(list.dataset.serial);
  if (serial !== shown && shown !== lastPicked && list.children.length && options.length) settle(list);
  list.dataset.serial = String(serial);

  const buttons = keepButtons(list, options.map((option) => `${serial} ${option.id}`), (button, i) => {
    const id = options[i].id;
    watchPresses(button, (event) => {
      if (event.detail > 1 && serial !== lastPicked && event.timeStamp - Number(list.dataset.since) < 250) return; // a double tap's second half
      lastPicked = serial;
      send({ pick: id, of: serial });
    }, () => send({ point: id, of: serial }));
  });
  options.forEach((option, i) => {
    const button = buttons[i];
    button.replaceChildren(
      ...(option.number ? [make("span", "key", option.number), " "] : []), ...styled(option.label),
      ...(option.mark ? [" ", make("span", "good", option.mark)] : []));
    button.classList.toggle("lit", Boolean(option.lit));
    button.setAttribute("aria-disabled", String(Boolean(option.barred)));
    if (several || option.mark) button.setAttribute("aria-pressed", String(Boolean(option.mark)));
    else button.removeAttribute("aria-pressed");
    if (option.lit) button.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  if (before !== `${serial} ${asked.textContent}`) {
    list.dataset.since = String(performance.now());
    list.scrollTo(0, 0);
    const offered = buttons.filter((_, i) => !options[i].barred).map((button) => button.textContent);
    if (title || offered.length) announce(`${asked.textContent} ${offered.join(", ")}`);
  }
}

/**
 * Lays a clear button over the rows of each item.
 * @param {Menu} menu
 */
function showMenu({ serial, items = [] }) {
  const buttons = keepButtons(byId("menu"), items.map((item) => `${serial} ${item.index}`), (button, i) => {
    const item = items[i].index;
    button.addEventListener("click", () => send({ item, of: serial }));
  });
  items.forEach((item, i) => {
    buttons[i].setAttribute("aria-label", item.label);
    buttons[i].classList.toggle("lit", Boolean(item.lit));
    buttons[i].style.setProperty("--at", String(item.row));
    buttons[i].style.setProperty("--cells", String(item.width));
  });
}

/** @param {Tool[]} tools */
function showTools(tools) {
  const buttons = keepButtons(byId("tools"), tools.map((tool) => `${tool.key} ${tool.link ?? ""}`), (button, i) => {
    const { key, link } = tools[i];
    button.addEventListener("click", () => (link ? share(link) : send({ key })));
  });
  tools.forEach((tool, i) => {
    buttons[i].textContent = tool.sign ?? tool.label;
    buttons[i].setAttribute("aria-label", tool.label);
    buttons[i].classList.toggle("urgent", Boolean(tool.urgent));
    buttons[i].classList.toggle("sign", Boolean(tool.sign));
  });
  byId("tools").scrollTo(0, 0);
}

/** @param {string} url */
async function share(url) {
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    showNote(word("copied"));
  } catch {
    showNote(url); // plain HTTP has neither, so it is left to be copied by hand
  }
}

/** @param {string} line */
function showNote(line) {
  const note = byId("note");
  const before = note.textContent;
  note.replaceChildren(...styled(line));
  if (line && !field.value && note.textContent !== before) announce(note.textContent ?? "");
}
