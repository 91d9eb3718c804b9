// The connection. It comes back by itself, unless the server has said that the player must decide.

/** @type {WebSocket | undefined} */
let socket;
/** What to do when the socket is gone. @type {Bye["then"]} */
let then = "retry";
let live = false; // the server has sent a screen on this socket
let seq = 0;
let failures = 0;
let timer = 0;

function askingCode() {
  return then === "code";
}

/**
 * Reports whether there was a connection to send on.
 * @param {Input} input
 */
function send(input) {
  if (!live) return false;
  if (input.line !== undefined) seq++;
  socket?.send(JSON.stringify({ ...input, seq }));
  return true;
}

/** @param {string} code a link code, or nothing */
function connect(code) {
  hangUp();
  const opened = (socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`));
  then = "retry";
  after(15000, lost);
  opened.onopen = () => {
    /** @type {Hello} */
    const hello = { page: root.dataset.version ?? "", path: kept.path ? "" : location.pathname, code };
    /** @type {Input} */
    const first = { seq: ++seq, window: measure(), resume: { ...kept, path: code ? location.pathname : kept.path } };
    opened.send(JSON.stringify(hello));
    opened.send(JSON.stringify(first));
  };
  opened.onmessage = (event) => {
    /** @type {Update} */
    const update = JSON.parse(event.data);
    if (update.bye) return part(update.bye);
    after(20000, check);
    if (!live) {
      [live, failures] = [true, 0];
      showStatus("", false);
      if (field.value) send({ line: field.value }); // it may have grown on the way
    }
    show(update);
  };
  opened.onclose = lost;
}

/**
 * Sets the connection's one timer.
 * @param {number} milliseconds
 * @param {() => void} act
 */
function after(milliseconds, act) {
  clearTimeout(timer);
  timer = setTimeout(act, milliseconds);
}

function hangUp() {
  clearTimeout(timer);
  live = false;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** Asks for a sign of life, since a phone that has slept or changed networks is not told that its socket is dead. */
function check() {
  if (live) {
    socket?.send("{}");
    after(5000, lost);
  } else if (!socket && then === "retry") {
    connect("");
  }
}

function lost() {
  part({ text: word(kept.path ? "offline" : "connecting"), then: "retry" });
}

/** @param {Bye} bye */
function part(bye) {
  hangUp();
  then = bye.then;
  showStatus(bye.text, then === "wait");
  if (then === "retry") after(Math.min(300 * 2 ** failures++, 4000) * (1 + Math.random()), check);
  if (then === "reload") after(500, () => location.reload());
  if (then === "code") {
    wanted = false;
    showField({ label: `${word("code")} ›`, channel: "", wanted: true });
  }
}
