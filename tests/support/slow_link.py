"""A script that keeps a page's messages back, as a slow link would, until `release()`."""

HOLD_MESSAGES = """() => {
  const send = WebSocket.prototype.send;
  const kept = (window.kept = []);
  WebSocket.prototype.send = function (text) {
    if (["hello", "pong"].includes(JSON.parse(text).type)) send.call(this, text);
    else kept.push(() => send.call(this, text));
  };
  window.release = () => {
    WebSocket.prototype.send = send;
    for (const sendIt of kept) sendIt();
  };
}"""
