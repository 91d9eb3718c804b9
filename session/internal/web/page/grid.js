// The screen: rows of cells, as the server drew them.

const grid = byId("grid");
const cell = { width: 9, height: 20 };

/** Lines and blocks are painted by the style sheet, because no font makes them meet from row to row. */
const shapes = new Map(Object.entries({
  "─": "line", "━": "thick", "│": "post", "┊": "dotted", "▌": "edge", "█": "full", "▀": "upper", "▄": "lower", "░": "shade",
  "╭": "corner east south", "╮": "corner west south", "╰": "corner east north", "╯": "corner west north",
}));

/**
 * @param {string} className
 * @param {string} text
 * @param {number} cells
 */
function box(className, text, cells) {
  const span = make("span", className, text);
  span.style.setProperty("--cells", String(cells));
  return span;
}

/**
 * Gives each character that is not ASCII a box of its own width, so that columns hold in any font.
 * @param {Run} run
 */
function drawRun([style, cells, text]) {
  if (cells <= 0) return [box(styles[style], text, -cells || text.length)];
  return (text.match(/([─━█▀▄░])\1*|./gsu) ?? []).map((part) => {
    const shape = shapes.get(part[0]);
    if (!shape) return box(`${styles[style]} ${cells > 1 ? "wide" : "narrow"}`, part, cells);
    const span = box(`${styles[style]} shape ${shape}`, part, part.length);
    span.setAttribute("aria-hidden", "true");
    return span;
  });
}

/**
 * Each row stays (0), is a copy of an old one (its number, from 1), or is new.
 * @param {(number | Run[])[]} change
 */
function showGrid(change) {
  const old = [...grid.children];
  const rows = change.map((row, y) => {
    if (typeof row !== "number") return make("div", "", ...row.flatMap(drawRun));
    return row === 0 ? old[y] : old[row - 1].cloneNode(true);
  });
  rows.forEach((row, y) => {
    if (y >= old.length) grid.append(row);
    else if (row !== old[y]) old[y].replaceWith(row);
  });
  old.slice(rows.length).forEach((row) => row.remove());
}

/** Sizes the cells so that at least 40 fit across, in whole pixels so that no seams show, and returns the window in cells. */
function fitGrid() {
  const [leastColumns, mostColumns] = [40, 100];
  const view = window.visualViewport;
  if (view && view.scale <= 1.01) {
    // Where the keyboard covers the page instead of shrinking it, this keeps the field above it.
    root.style.setProperty("--height", `${view.height}px`);
    root.style.setProperty("--top", `${view.offsetTop}px`);
  }
  const usual = Math.round(parseFloat(getComputedStyle(root).fontSize) * 0.62);
  const [width, height] = [root.clientWidth, byId("app").clientHeight];
  const wide = width > 2 * height && height < 480; // a phone on its side has few rows
  cell.width = Math.max(Math.min(wide ? 8 : usual, Math.floor(width / leastColumns)), 4);
  cell.height = 2 * Math.round(cell.width * 1.1);
  const columns = Math.min(Math.floor(width / cell.width), mostColumns);
  root.style.setProperty("--cell", `${cell.width}px`);
  root.style.setProperty("--row", `${cell.height}px`);
  root.style.setProperty("--columns", String(columns));
  root.classList.toggle("short", height < 480);
  return { width: columns, height: Math.floor(height / cell.height), rows: Math.floor(byId("screen").clientHeight / cell.height) };
}
