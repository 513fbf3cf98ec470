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
 * Lets the player hold the keys while its slide of a reveal.js deck is up. The deck posts "slide:start" and "slide:stop"
 * to its frames, and takes calls by postMessage, but does not answer them.
 *
 * The player starts at its end when the deck comes back from the next slide. It reads that from a deck of its own origin, and
 * asks any other deck, where the recipe's script answers. Without that script it can only guess, and an overview that was
 * opened on another slide loses its arrow keys to the player.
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

  /** @type {Element | undefined} A deck with history, as Quarto's are, forgets its previous slide at once. */
  let previousSlide;

  // What covers the slide. If the deck cannot be seen, the player follows its answer and the keys passed to it.
  let overview = false;
  let blackout = false;
  let help = false;

  /** @type {(method: string, ...args: (number | boolean)[]) => void} */
  const call = (method, ...args) => parent.postMessage(JSON.stringify({ method, args }), "*");

  function forgetCovers() {
    overview = blackout = help = false;
  }

  function arrive() {
    if (!document.hasFocus()) forgetCovers(); // the player has missed keys and clicks
    if (!slideIsUp) {
      player.begin(leftFinished);
      startIsGuessed = true;
    }
    slideIsUp = true;
    startedAt = performance.now();
    window.focus();
    askDeck();
  }

  function askDeck() {
    const page = /** @type {{ Reveal?: { getPreviousSlide(): Element | undefined } }} */ (parent);
    const previous = deck && (previousSlide ?? page.Reveal?.getPreviousSlide());
    if (!previous) return parent.postMessage("hanoi-render:ask", "*");
    const slides = [...deck.querySelectorAll(".slides section:not(.stack)")]; // Reveal.getSlides leaves out uncounted slides
    const moved = slides.findIndex((slide) => slide.contains(frameElement)) - slides.indexOf(previous);
    learn({ moved, overview: deck.matches(".overview") });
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
    leaveFullScreen();
    returnKeysIfDone();
  }

  /** The player's own full screen hides whatever the deck shows. */
  function leaveFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
  }

  /** In the overview the player keeps the focus, wherever the deck goes, so as to see the key that closes the overview. */
  function returnKeysIfDone() {
    if (!slideIsUp && !overview) parent.focus();
  }

  /** @param {boolean} on The deck is told the state, since toggling would keep a wrong guess wrong. */
  function setOverview(on) {
    overview = on;
    call("toggleOverview", on);
  }

  /** @param {KeyboardEvent} event */
  function press({ key, keyCode }) {
    startedAt = -Infinity; // the key may give the focus to a part of the deck, as G does
    const isHelpKey = key === "?" || key === "F1";
    if (key.length === 1 || isHelpKey) leaveFullScreen(); // the deck has no use for Tab, Shift and their like
    if (help || (isHelpKey && !blackout)) {
      // A passed key has only its code, which is too little to open the help with Shift, or to close the help.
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
    // The deck may unload a frame before "slide:stop" reaches it. In Chromium, "pagehide" is sometimes too late to return the keys.
    startedAt = -Infinity;
    if (slideIsUp || overview) parent.focus();
  });
  addEventListener("pointerdown", forgetCovers); // nothing can be over what was clicked
  addEventListener("blur", () => {
    setTimeout(() => {
      if (slideIsUp && performance.now() - startedAt < focusContest) window.focus();
    });
  });

  // The slide may have started before this page had loaded. This call has the deck post "slide:start" again.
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
