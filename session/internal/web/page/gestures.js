// Scrolling by finger and by wheel. The server holds the log, so both become a number of rows.

/**
 * @param {HTMLElement} area
 * @param {(rows: number, at: number) => void} scroll
 */
function watchScrolling(area, scroll) {
  let slack = 0; // pixels that do not yet make a row
  let at = 0;
  let speed = 0; // pixels a millisecond
  let last = { y: 0, time: 0 };
  let frame = 0;

  /** @param {number} pixels */
  const move = (pixels) => {
    const rows = Math.trunc((slack += pixels) / cell.height);
    slack -= rows * cell.height;
    if (rows) scroll(rows, at);
  };
  /** @param {number} y */
  const rowAt = (y) => Math.floor((y - area.getBoundingClientRect().top) / cell.height);
  /** @param {number} time */
  const glide = (time) => {
    const passed = Math.min(Math.max(time - last.time, 0), 50);
    last.time = time;
    move(speed * passed);
    speed *= 0.995 ** passed;
    if (Math.abs(speed) > 0.1) frame = requestAnimationFrame(glide);
  };

  area.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    at = rowAt(event.clientY);
    move(-event.deltaY * (event.deltaMode ? cell.height : 1));
  }, { passive: true });
  area.addEventListener("pointerdown", (event) => {
    cancelAnimationFrame(frame);
    [slack, speed, at, last] = [0, 0, rowAt(event.clientY), { y: event.clientY, time: event.timeStamp }];
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" || !event.buttons || !event.isPrimary) return;
    const pixels = event.clientY - last.y;
    area.setPointerCapture(event.pointerId); // the row under the finger is about to be replaced
    speed = pixels / Math.max(event.timeStamp - last.time, 8);
    last = { y: event.clientY, time: event.timeStamp };
    move(pixels);
  });
  area.addEventListener("pointerup", (event) => {
    if (Math.abs(speed) > 0.4 && event.timeStamp - last.time < 80) frame = requestAnimationFrame(glide);
  });
}

/**
 * Calls tap for a click, and hold instead for a long press or a right click.
 * @param {HTMLElement} button
 * @param {(event: MouseEvent) => void} tap
 * @param {() => void} hold
 */
function watchPresses(button, tap, hold) {
  const longPress = 500;
  let timer = 0;
  let held = false;
  let pressedAt = 0;
  const begin = () => {
    held = true;
    hold();
  };
  button.addEventListener("pointerdown", (event) => {
    [held, pressedAt] = [false, event.timeStamp];
    timer = setTimeout(begin, longPress);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) button.addEventListener(end, () => clearTimeout(timer));
  button.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    begin();
  });
  button.addEventListener("click", (event) => {
    // A busy page may run the timer before it hears that the finger has left, so the events' own times decide.
    if (!held || !event.detail || event.timeStamp - pressedAt < longPress / 2) tap(event);
  });
}
