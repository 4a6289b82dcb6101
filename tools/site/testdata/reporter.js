// Tells the test's host what the page shows, in any browser, with no driver. It changes nothing.
(() => {
  "use strict";
  const address = document.currentScript.src;
  const errors = [];
  let corner = null;

  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`${event.violatedDirective} forbids ${event.blockedURI}`));
  addEventListener("pointermove", (event) => {
    corner = { x: Math.round(event.screenX - event.clientX), y: Math.round(event.screenY - event.clientY) };
  }, true);

  (async () => {
    for (;;) {
      const body = JSON.stringify({
        load: performance.timeOrigin, browser: navigator.userAgent, errors, corner,
        labels: window.marchingOrder?.screen().labels, page: document.body?.innerText,
        kept: navigator.serviceWorker?.controller?.state === "activated",
      });
      await fetch(address, { method: "POST", body }).catch(() => {}); // a reload cuts it short
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  })();
})();
