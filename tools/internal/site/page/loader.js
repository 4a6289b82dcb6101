
// Downloads the game, starts it, and says so plainly if it cannot.
(() => {
  "use strict";

  const { program, bytes } = document.currentScript.dataset;
  const loader = document.getElementById("loader");
  const [bar, status, retry] = ["progress", "p", "button"].map((tag) => loader.querySelector(tag));

  function fail(message) {
    status.textContent = message;
    bar.hidden = true;
    loader.hidden = retry.hidden = false;
  }

  // lack names what the browser is missing, if anything.
  function lack() {
    if (typeof WebAssembly !== "object") return "WebAssembly";
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) return "WebGL 2";
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return typeof DecompressionStream === "function" ? "" : "DecompressionStream";
  }

  let packing = "br"; // in which the program came

  // fetchProgram gives the body of one of its files, and whether the browser has unpacked it.
  async function fetchProgram() {
    const response = await fetch(`${program}.${packing}`);
    if (!response.ok) throw new Error(`the site answered ${response.status}`);
    const [peek, body] = response.body.tee();
    const reader = peek.getReader();
    const { value } = await reader.read();
    reader.cancel().catch(() => {});
    return { body, length: value?.length, plain: value?.[0] === 0 }; // as WebAssembly starts, and neither packing does
  }

  // unpacked gives the program as a stream. Brotli is smaller, but some browsers unpack it only
  // if the host says so. Some hosts do that for a .gz file too, and some do not.
  async function unpacked() {
    const brotli = await fetchProgram().catch(() => undefined);
    if (brotli?.plain) return brotli.body;
    try {
      if (brotli?.length) return brotli.body.pipeThrough(new DecompressionStream("brotli"));
    } catch {}
    brotli?.body.cancel().catch(() => {});
    packing = "gz";
    const { body, plain } = await fetchProgram();
    return plain ? body : body.pipeThrough(new DecompressionStream("gzip"));
  }

  // download compiles the program as it arrives.
  async function download(imports) {
    bar.max = Number(bytes);
    const progress = new TransformStream({
      transform(chunk, output) {
        bar.value += chunk.length;
        output.enqueue(chunk);
      },
    });
    const stream = (await unpacked()).pipeThrough(progress);
    const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(response, imports)).instance;
  }

  // keepForOffline does nothing where the browser refuses, as over plain HTTP.
  async function keepForOffline() {
    try {
      await (await navigator.serviceWorker.register(`worker.js?${packing}`)).update();
    } catch {}
  }

  // The sound library asks at every gesture until sound starts, and can take only one answer.
  function answerOnlyTheLatestResume() {
    const { resume } = AudioContext.prototype;
    let latest;
    AudioContext.prototype.resume = function () {
      const asked = latest = resume.call(this);
      return new Promise((resolve, reject) => asked.then(() => asked === latest && resolve(), reject));
    };
  }

  async function start() {
    const missing = lack();
    if (missing) {
      return fail(`The game needs ${missing}, which this browser lacks or has switched off. ` +
        "A recent Firefox, Chrome, Edge or Safari has it.");
    }
    status.textContent = "Winding up the band…";
    if (typeof AudioContext === "function") answerOnlyTheLatestResume();
    const go = new Go();
    let instance;
    try {
      instance = await download(go.importObject);
    } catch (error) {
      return fail(`The game could not be downloaded (${error.message}). Check your connection.`);
    }
    performance.mark("downloaded");
    await go.run(instance).catch(console.error);
    fail("The game has stopped. What was saved is still there.");
  }

  addEventListener("marching-order-ready", () => {
    performance.mark("ready");
    loader.hidden = true;
    keepForOffline();
  });
  // A file dropped too early must not take the page's place.
  for (const event of ["dragover", "drop"]) loader.addEventListener(event, (e) => e.preventDefault());
  retry.addEventListener("click", () => location.reload());
  start();
})();
