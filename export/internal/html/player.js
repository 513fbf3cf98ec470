// @ts-check
/**
 * What the page is given. Time is in frames. Each list has an entry for the first step, and then one for each beat.
 * @typedef {object} Data
 * @property {number} rate
 * @property {number} frames
 * @property {number} plays 0 is for ever.
 * @property {boolean} paused
 * @property {boolean} closes The last beat is the closing picture. Keys reach it as they do a step, but the scrubber does not.
 * @property {number} beatsPerChapter
 * @property {number} seekBegin A chapter's nth beat moves from n + seekBegin to n + seekEnd on its clock.
 * @property {number} seekEnd
 * @property {number[]} waits
 * @property {number[]} glides
 * @property {number[]} moving
 * @property {string[]} counters
 * @property {string} counterEnd
 * @property {string} speech
 */
(() => {
  "use strict";
  /** @type {(id: string) => HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const root = document.documentElement;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const chapters = [main, ...[...document.querySelectorAll("template")].map((template) => template.content)]
    .map((holder) => /** @type {SVGSVGElement} */ (holder.firstElementChild));
  const scrubber = /** @type {HTMLInputElement} */ (element("scrubber"));
  const speed = /** @type {HTMLSelectElement} */ (element("speed"));
  const loop = /** @type {HTMLInputElement} */ (element("loop"));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @type {Data} */
  const clip = JSON.parse(element("data").textContent ?? "");
  let elapsed = 0;
  const beats = clip.waits.map((wait, n) => {
    const begin = elapsed + wait;
    elapsed = begin + clip.glides[n];
    return { begin, rest: begin + clip.moving[n], end: elapsed, counter: clip.counters[n] + clip.counterEnd };
  });
  const last = beats.length - 1;
  const lastStep = clip.closes ? last - 1 : last;
  const gzipped = new Blob([Uint8Array.from(atob(clip.speech), (byte) => byte.charCodeAt(0))]);
  const unzipped = new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
  const speech = unzipped.text().then((text) => text.split("\n"));

  let frame = 0;
  let shown = 0; // the beat in the picture, which may still be moving
  let chapter = 0;
  let request = 0; // for the next tick, while anything moves
  let playing = false;
  let playsLeft = clip.plays;

  // Showing

  /** @param {number} progress through the shown beat, from 0 to 1 */
  function draw(progress) {
    const wanted = Math.floor(Math.max(0, shown - 1) / clip.beatsPerChapter);
    if (wanted !== chapter) main.replaceChildren(document.importNode(chapters[wanted], true));
    chapter = wanted;
    const picture = /** @type {SVGSVGElement} */ (main.firstElementChild);
    picture.pauseAnimations();
    picture.getBoundingClientRect(); // Firefox moves nothing that it has not laid out
    picture.setCurrentTime(shown - chapter * clip.beatsPerChapter + clip.seekBegin + progress * (clip.seekEnd - clip.seekBegin));
  }

  /** @type {(to: number, beat?: number) => void} */
  function seek(to, beat = beats.findLastIndex(({ begin, end }) => to > begin || to >= end)) {
    frame = to;
    shown = beat;
    const { begin, end, counter } = beats[shown];
    draw(frame >= end ? 1 : (frame - begin) / (end - begin));
    scrubber.valueAsNumber = shown;
    scrubber.style.setProperty("--done", `${(100 * scrubber.valueAsNumber) / Math.max(1, lastStep)}%`);
    scrubber.ariaValueText = counter;
    element("step").textContent = counter;
    element("back").ariaDisabled = String(shown === 0);
    element("forward").ariaDisabled = String(atEnd());
  }

  const isAtRest = () => frame >= beats[shown].rest;
  const atEnd = () => shown === last && isAtRest();
  const isStepping = () => request !== 0 && !playing;

  /** Tells a screen reader of the step that the caller goes on to show. In play, any step would soon be stale. */
  async function announce() {
    const lines = await speech;
    element("speech").textContent = playing ? "" : lines[shown];
  }

  /** Stops whatever moves. @param {boolean} on */
  function setPlaying(on) {
    cancelAnimationFrame(request);
    request = 0;
    playing = on;
    const button = element("play");
    button.classList.toggle("playing", on);
    button.title = button.ariaLabel = button.dataset[on ? "pause" : "play"] ?? "";
    announce();
  }

  // Moving

  /** @type {(end: number, arrive: (framesOver: number) => void) => void} */
  function runTo(end, arrive) {
    let before = performance.now();
    request = requestAnimationFrame(function tick(now) {
      // A hidden tab gets no ticks, and should not leap ahead when it returns.
      const seconds = Math.min(Math.max(1, now - before), 250) / 1000;
      before = now;
      const due = frame + seconds * clip.rate * Number(speed.value);
      seek(Math.min(end, due));
      request = frame < end ? requestAnimationFrame(tick) : 0;
      if (!request) arrive(due - end);
    });
  }

  function play() {
    if (atEnd()) seek(0);
    setPlaying(true);
    runTo(clip.frames, (framesOver) => {
      if (!loop.checked) return goTo(last);
      playsLeft--;
      if (playsLeft === 1) loop.checked = false; // the box is ticked only while another play will follow
      seek(framesOver % clip.frames);
      play();
    });
  }

  /** @param {number} beat */
  function goTo(beat) {
    setPlaying(false);
    seek(beats[Math.max(0, Math.min(last, beat))].end);
  }

  function forward() {
    // A move that was paused is finished first. A move that a key began is cut short.
    const target = isAtRest() || isStepping() ? shown + 1 : shown;
    if (target > last || reducedMotion.matches) return goTo(target);
    setPlaying(false);
    seek(Math.max(frame, beats[target].begin), target);
    if (frame < beats[target].end) runTo(beats[target].end, () => {});
  }

  const back = () => goTo(shown - 1);

  const toggle = () => (playing ? setPlaying(false) : play());

  /** @param {number} by */
  function changeSpeed(by) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  }

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) root.requestFullscreen();
  }

  function start() {
    playsLeft = clip.plays;
    loop.checked = clip.plays !== 1;
    setPlaying(false);
    seek(0);
    if (!clip.paused && !reducedMotion.matches) play();
  }

  const offerToDeck = joinDeck({
    begin: (fromEnd) => (fromEnd ? goTo(last) : start()),
    halt: () => setPlaying(false),
    isOnLastStep: () => shown === last,
  });

  // Keys and controls

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": toggle,
    PageDown: forward, ArrowRight: forward, ArrowDown: forward,
    PageUp: back, ArrowLeft: back, ArrowUp: back,
    Home: () => goTo(0), End: () => goTo(last),
    "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
    L: () => loop.click(),
    F: toggleFullScreen,
  };

  /** A letter of another alphabet stands for the Latin one on its key. @param {KeyboardEvent} event */
  function actionOf({ key, code }) {
    const isForeign = /^[^ -~]/.test(key);
    return keys[isForeign ? code.replace("Key", "") : key] ?? keys[key.toUpperCase()];
  }

  /** @type {(action: (() => void) | undefined) => Claim} */
  function claimOf(action) {
    const onLastMove = shown === last && (isAtRest() || isStepping());
    if (action === forward && onLastMove) return "next";
    if (action === back && shown === 0) return "prev";
    return !action || action === toggleFullScreen ? "pass" : "use";
  }

  let clicked = false; // the focus came from a pointer, not from Tab

  /** A control that was reached with Tab keeps the keys that work it. @param {KeyboardEvent} event */
  function worksControl({ key, target }) {
    if (clicked || target === document.body || target === scrubber) return false;
    return key === " " || (target === speed && (key === "ArrowUp" || key === "ArrowDown"));
  }

  addEventListener("pointerdown", () => (clicked = true));
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = false;
    if (event.altKey || event.ctrlKey || event.metaKey || worksControl(event)) return;
    const action = actionOf(event);
    if (action) event.preventDefault();
    if (!offerToDeck(event, claimOf(action))) action?.();
  });
  main.addEventListener("click", toggle);
  element("play").addEventListener("click", toggle);
  element("back").addEventListener("click", back);
  element("forward").addEventListener("click", forward);
  element("fullscreen").addEventListener("click", toggleFullScreen);
  scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
  loop.addEventListener("change", () => (playsLeft = 0));

  root.classList.toggle("framed", parent !== window);
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("step").dataset.longest = beats[last].counter;
  scrubber.max = String(lastStep);
  start();
})();
