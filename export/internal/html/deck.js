// @ts-check
/**
 * What a deck does with the player.
 * @typedef {object} Player
 * @property {(fromEnd: boolean) => void} begin
 * @property {() => void} halt
 * @property {() => boolean} isOnLastStep
 */

/** @typedef {"use" | "next" | "prev" | "pass"} Claim The player uses a key, has run out of steps for it, or has no use for it. */

/**
 * Lets the player hold the keys while its slide of a reveal.js deck is up. The deck posts "slide:start" and "slide:stop"
 * to its frames, and takes calls by postMessage, but does not answer them.
 * @param {Player} player
 * @returns {(event: KeyboardEvent, claim: Claim) => boolean} Reports whether the deck took a key.
 */
function joinDeck(player) {
  const finishedName = "hanoi-render finished"; // a frame keeps its name when the deck unloads it
  const focusContest = 2000; // milliseconds; for about one second after "slide:start", the deck takes the focus back

  // The deck's keys, by keyCode, as it reads them.
  const blackoutKeys = [58, 59, 66, 86, 190, 191];
  const overviewKeys = [27, 79];

  /** Null across origins, and so between two files on a disk. */
  const deck = frameElement?.closest(".reveal");

  let slideIsUp = false;
  let startedAt = -Infinity;

  // What covers the slide. If the deck cannot be seen, this is known only from the keys that were passed to it.
  let overview = false;
  let blackout = false;
  let help = false;

  /** @type {(method: string, ...args: (number | boolean)[]) => void} */
  const call = (method, ...args) => parent.postMessage(JSON.stringify({ method, args }), "*");

  function forgetCovers() {
    overview = blackout = help = false;
  }

  /** A deck that can be seen is asked. Otherwise, a player that was left finished is being returned to. */
  function cameFromNextSlide() {
    /** @typedef {{ getSlides(): Element[], getCurrentSlide(): Element, getPreviousSlide(): Element | undefined }} Reveal */
    const reveal = deck && /** @type {{ Reveal?: Reveal }} */ (parent).Reveal;
    if (!reveal) return window.name === finishedName;
    const slides = reveal.getSlides();
    const next = slides[slides.indexOf(reveal.getCurrentSlide()) + 1];
    return next !== undefined && next === reveal.getPreviousSlide();
  }

  function rememberPlace() {
    window.name = player.isOnLastStep() ? finishedName : "";
  }

  function arrive() {
    if (!document.hasFocus()) forgetCovers(); // it has missed keys and clicks
    if (!slideIsUp) player.begin(cameFromNextSlide());
    slideIsUp = true;
    startedAt = performance.now();
    window.focus();
  }

  function leave() {
    if (!slideIsUp) return;
    rememberPlace();
    slideIsUp = false;
    player.halt();
    returnKeysIfDone();
  }

  /** In the overview the player keeps the focus, wherever the deck goes, so that it sees the key that closes it. */
  function returnKeysIfDone() {
    if (!slideIsUp && !overview) parent.focus();
  }

  /** @param {boolean} on The deck is told which, so that a wrong guess is put right and not turned over. */
  function setOverview(on) {
    overview = on;
    call("toggleOverview", on);
  }

  /** @param {KeyboardEvent} event */
  function press({ key, keyCode }) {
    startedAt = -Infinity; // the key may give the focus to a part of the deck, as G does
    const isHelpKey = key === "?" || key === "F1";
    if (help || (isHelpKey && !blackout)) {
      // A passed key has only its code, which is too little to open the help with Shift, or to close it.
      if (isHelpKey || key === "Escape") help = !help;
      call("toggleHelp", help);
    } else if (blackout || blackoutKeys.includes(keyCode)) {
      if (blackoutKeys.includes(keyCode)) blackout = !blackout;
      call("triggerKey", keyCode);
    } else if (overviewKeys.includes(keyCode)) {
      setOverview(!overview);
    } else if (overview && (key === "Enter" || key === " ")) {
      setOverview(false);
    } else {
      call("triggerKey", keyCode);
    }
    returnKeysIfDone();
  }

  addEventListener("message", ({ source, data }) => {
    if (source === parent && data === "slide:start") arrive();
    if (source === parent && data === "slide:stop") leave();
  });
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", () => {
    // The deck may unload a frame before "slide:stop" reaches it. In Chromium, "pagehide" is sometimes too late for these.
    if (slideIsUp) rememberPlace();
    startedAt = -Infinity;
    if (slideIsUp || overview) parent.focus();
  });
  addEventListener("pointerdown", forgetCovers); // nothing can be over what was clicked
  addEventListener("blur", () => {
    setTimeout(() => {
      if (slideIsUp && performance.now() - startedAt < focusContest) window.focus();
    });
  });

  // The slide may have started before this page had loaded. This has the deck say so again.
  if (parent !== window) call("startEmbeddedContent");

  return (event, claim) => {
    if (deck) {
      overview = deck.matches(".overview");
      blackout = deck.matches(".paused");
    }
    const covered = overview || blackout || help;
    if (covered || (slideIsUp && claim === "pass")) press(event);
    else if (slideIsUp && claim !== "use") call(claim);
    else return false;
    return true;
  };
}
