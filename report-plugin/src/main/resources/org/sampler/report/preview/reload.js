// Added to each page by sampler:preview. Never part of a published site.
(() => {
  const { events, build } = document.currentScript.dataset;
  let source;
  // A browser allows six connections to a host, so hidden tabs give theirs up and catch up when shown.
  const listen = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(events);
    source.onmessage = (event) => event.data === build || location.reload();
  };
  document.addEventListener("visibilitychange", listen);
  listen();

  const problems = document.getElementById("sampler-problems");
  if (problems) {
    problems.style.cssText = `position: fixed; inset: auto 0 0; z-index: 1000; box-sizing: border-box; max-height: 45vh;
      overflow: auto; margin: 0; padding: 1rem 1.5rem; border: 0; border-top: 4px solid #ff7b72; border-radius: 0;
      background: #3d0f12; color: #fff; font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap`;
  }
})();
