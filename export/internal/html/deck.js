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
 * How a slide came up. The script in docs/recipes.md sends this, so users' decks depend on its names.
 * @typedef {object} Arrival
 * @property {number} moved How many slides forward the deck has just gone.
 * @property {boolean} overview
 */

/**
 * @typedef {object} Reveal
 * @property {() => Element[]} getSlides
 * @property {() => Element} getCurrentSlide
 * @property {() => Element | undefined} getPreviousSlide
 * @property {() => boolean} isOverview
 */

/**
 * Lets the player hold the keys while its slide of a reveal.js deck is up. The deck posts "slide:start" and "slide:stop"
 * to its frames, and takes calls by postMessage, but does not answer them.
 * @param {Player} player
 * @returns {(event: KeyboardEvent, claim: Claim) => boolean} Reports whether the deck took a key.
 */
function joinDeck(player) {
  const focusContest = 2000; // milliseconds; for about one second after "slide:start", the deck takes the focus back

  // The deck's keys, by keyCode, as it reads them.
  const blackoutKeys = [58, 59, 66, 86, 190, 191];
  const overviewKeys = [27, 79];

  /** Null across origins, and so between two files on a disk. */
  const deck = frameElement?.closest(".reveal");

  let slideIsUp = false;
  let startedAt = -Infinity;

  // Until the deck says otherwise, a player that was left finished is being returned to from the next slide.
  let leftFinished = false;
  let startIsGuessed = false;

  /** @type {Element | undefined} A deck with history, as Quarto's are, forgets this at once. */
  let previousSlide;

  // What covers the slide. If the deck cannot be seen, this is known from its answer and the keys that were passed to it.
  let overview = false;
  let blackout = false;
  let help = false;

  /** @type {(method: string, ...args: (number | boolean)[]) => void} */
  const call = (method, ...args) => parent.postMessage(JSON.stringify({ method, args }), "*");

  function forgetCovers() {
    overview = blackout = help = false;
  }

  function arrive() {
    if (!document.hasFocus()) forgetCovers(); // it has missed keys and clicks
    if (!slideIsUp) {
      player.begin(leftFinished);
      startIsGuessed = true;
    }
    slideIsUp = true;
    startedAt = performance.now();
    window.focus();
    askDeck();
  }

  /** What cannot be seen is asked, and only a deck with the recipe's script answers. */
  function askDeck() {
    const reveal = deck && /** @type {{ Reveal?: Reveal }} */ (parent).Reveal;
    const previous = previousSlide ?? reveal?.getPreviousSlide();
    if (!reveal || !previous) return parent.postMessage("hanoi-render:ask", "*");
    const slides = reveal.getSlides();
    const moved = slides.indexOf(reveal.getCurrentSlide()) - slides.indexOf(previous);
    learn({ moved, overview: reveal.isOverview() });
  }

  /** @param {Arrival} arrival */
  function learn(arrival) {
    overview = arrival.overview;
    if (startIsGuessed) player.begin(arrival.moved === -1 && !overview);
    startIsGuessed = false;
  }

  function leave() {
    if (!slideIsUp) return;
    leftFinished = player.isOnLastStep();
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
    if (source !== parent) return;
    if (data === "slide:start") arrive();
    if (data === "slide:stop") leave();
    if (slideIsUp && data?.moved !== undefined) learn(data);
  });
  deck?.addEventListener("slidechanged", (/** @type {Event & { previousSlide?: Element }} */ event) => {
    previousSlide = event.previousSlide;
  });
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", () => {
    // The deck may unload a frame before "slide:stop" reaches it. In Chromium, "pagehide" is sometimes too late for this.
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
