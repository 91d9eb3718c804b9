// What every part of the page needs. Text only ever enters the page as text nodes.

const root = document.documentElement;

/** The names of text.Style, in its order. */
const styles = [
  "plain", "strong", "dim", "faint", "key", "name", "good", "bad", "warn", "gold", "blue", "red", "black", "accent",
  "selected", "bar", "bar-strong", "bar-warn", "good-banner", "bad-banner", "gold-banner", "blue-banner", "print",
];

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Returns the spans of a line in which a control character switches to the style of that number.
 * @param {string} line
 */
function styled(line) {
  const spans = [make("span", styles[0])];
  for (const character of line) {
    if (character < " ") spans.push(make("span", styles[character.charCodeAt(0)]));
    else spans[spans.length - 1].textContent += character;
  }
  return spans.filter((span) => span.textContent);
}

/** @type {Record<string, Record<string, string>>} */
const ownWords = JSON.parse(byId("words").textContent ?? "");

/** @param {string} name */
function word(name) {
  return ownWords[root.lang][name];
}

/**
 * Gives a screen reader something to say.
 * @param {string} text
 */
function announce(text) {
  const news = byId("news");
  news.append(make("p", "", text));
  while (news.children.length > 40) news.firstChild?.remove();
}
