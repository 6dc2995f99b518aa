// Answers the page's pings. It ends with the engine's worker, of which no event tells, and is never busy.
addEventListener("message", ({ data: port }: MessageEvent<MessagePort>) => {
  port.onmessage = () => port.postMessage(null);
});
