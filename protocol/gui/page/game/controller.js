// The game screen's board and panels, and which position they show.
import { fetchPosition, linkKey, sendCommand } from "../api.js";
import { loadPreference, savePreference } from "../preferences.js";
import { rendererFor } from "../renderers.js";
import { BeliefOverlay } from "../study/belief_overlay.js";
import { depthOf, isPlayed, MoveTree, nextInLine } from "../study/move_tree.js";
import { Retry } from "../study/retry.js";
import { Review } from "../study/review.js";
import { ReviewPanel } from "../study/review_panel.js";
import { studyStatus } from "../study/status.js";
import { addVariation } from "../study/variations.js";
import { errorText, note, reportErrors } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { Tabs } from "../ui/tabs.js";
import { words } from "../words/index.js";
import { Analysis } from "./analysis.js";
import { enginesPanel } from "./engines_panel.js";
import { exportPanel } from "./export_panel.js";
import { correctMove, historyStatus } from "./history.js";
import { linksPanel } from "./links_panel.js";
import { MoveList } from "./move_list.js";
import { countHumans, Players } from "./players.js";
import { statusFor } from "./status.js";
import { Toolbar } from "./toolbar.js";

/** @import {Path, TreeNode} from "../study/move_tree.js" */
/** @import {BoardOptions, GameView, Place, Player, Position} from "../types.js" */

/** Tracks which position is displayed and from which seat, and keeps the board and the panels up to date. */
export class GameController {
  element = html("div");
  memoryAid = loadPreference("aid", true);
  /** @type {number | undefined} In a game that is being studied, the seat whose knowledge is shown. */
  view;
  #players = new Players();
  #status = html("div", { class: "stack", role: "status" });
  #engines = html("div", { class: "stack" });
  #export = html("div", { class: "stack" });
  /** @type {Path | undefined} Where the user has gone, unless that is the game's last position. */
  #cursor;
  /** Whether a move that is entered in a finished game corrects it, and makes no variation. */
  #correcting = false;
  /** @type {number | undefined} The seat of the last move that was made on this page. */
  #lastPressedSeat;
  /** @type {Player[] | undefined} */
  #nextPlayers;
  #toolbar;
  #seat;
  #seatOffset = 0;
  #shownKey = "";
  #inSetupBuilder = false;
  #headlineWantsFocus = false;
  #drawQueue = Promise.resolve();
  #drawRequests = 0;

  /** @param {GameView} game */
  constructor(game) {
    this.game = game;
    this.tree = new MoveTree(game);
    /** The position on the board. It lags behind `node` while that is being fetched. */
    this.position = game.position;
    /** @type {TreeNode} Its node. */
    this.shown = this.tree.last;
    this.#seat = game.terms.own_seat ?? 0;
    this.renderer = rendererFor(game.variant);
    this.board = this.renderer.createBoard((token) => this.play(token));
    this.analysis = new Analysis(this);
    this.beliefs = new BeliefOverlay(this.board);
    this.review = new Review(() => this.#showReview());
    this.reviewPanel = new ReviewPanel(this);
    this.retry = new Retry(this);
    this.moves = new MoveList(this);
    this.#toolbar = new Toolbar(this);
    this.tabs = this.#createTabs();
    this.layout = html(
      "div",
      { class: "game" },
      html("h1", { class: "visually-hidden" }, words.game.heading(game.variant.name)),
      html("section", { class: "card score" }, this.#players.element, this.board.scoreboard),
      this.board.element,
      html("section", { class: "card stack game-status" }, this.#status, this.analysis.bestMove, this.board.help),
      this.#toolbar.element,
      this.tabs.element,
    );
    if (game.result) this.tabs.open("review");
    this.update(game);
  }

  #createTabs() {
    const panels = {
      ...(this.game.links && { links: linksPanel(this.game, this.renderer) }),
      moves: this.moves.element,
      analysis: this.analysis.element,
      review: this.reviewPanel.element,
      ...(!linkKey && !this.game.links && { engines: this.#engines }),
      keep: this.#export,
    };
    return new Tabs(panels, words.game.tabs);
  }

  /** The position that the user has chosen. */
  get node() {
    return this.#cursor ? this.tree.find(this.#cursor) : this.tree.last;
  }

  /** Whether the game is finished or was opened to study, and so has no secret to keep. */
  get studies() {
    return Boolean(this.game.result) || this.game.terms.mode === "study";
  }

  /**
   * @param {Path} path
   * @returns {Place}
   */
  placeOf({ ply, variation }) {
    return { game: this.game.id, ply, variation, view: this.view };
  }

  /** The players as they would begin another game. */
  get nextPlayers() {
    return this.#nextPlayers ?? this.game.terms.players;
  }

  /**
   * @param {number} seat
   * @param {Player} player
   */
  lineUpNext(seat, player) {
    this.#nextPlayers = this.nextPlayers.map((old, i) => (i === seat ? player : old));
  }

  /** @param {GameView} game */
  update(game) {
    const ends = game.result && !this.game.result;
    if (ends) this.tabs.open("review");
    if (ends || (game.awaits_hand_over && !this.game.awaits_hand_over)) this.#headlineWantsFocus = true;
    if (game.command !== this.game.command) {
      if (game.position.ply <= depthOf(this.node) || game.terms.mode === "board") this.#cursor = undefined;
      this.analysis.stop();
    }
    this.game = game;
    this.tree = new MoveTree(game);
    this.#cursor &&= this.node;
    this.#seat = game.viewer ?? this.#seat;
    this.#players.update(game, this.renderer);
    if (game.result) this.review.begin(game, this.renderer);
    this.redraw();
  }

  destroy() {
    ++this.#drawRequests;
    for (const part of [this.#players, this.analysis, this.beliefs, this.review]) part.stop();
  }

  /** @param {Path} path Whether a move from there would be the game's next. */
  #isLive(path) {
    return !this.game.result && isPlayed(path) && path.ply === this.game.position.ply;
  }

  /** @param {Path} path Whether a move from there would make a variation. */
  #branches(path) {
    return this.game.can_annotate && !this.#correcting && !this.#isLive(path);
  }

  /** @param {string} token It is for the position on the board, which the game may have left by now. */
  async play(token) {
    const { ply, mover } = this.position;
    if (this.retry.isTrying) return this.retry.attempt(token);
    if (this.#branches(this.shown)) return addVariation(this, this.shown, token);
    if (this.#cursor && this.game.terms.mode === "board") return correctMove(this, ply, token);
    this.#lastPressedSeat = mover;
    return sendCommand("move", { game: this.game.id, ply, token });
  }

  async takeBack() {
    await sendCommand("take-back", { game: this.game.id, ply: this.node.ply });
    this.jumpTo(Infinity);
  }

  /**
   * @param {Path} path
   * @param {{correcting?: boolean}} options
   */
  goTo(path, { correcting = false } = {}) {
    const node = this.tree.find(path);
    this.#cursor = node === this.tree.last ? undefined : node;
    this.#correcting = correcting;
    this.retry.end();
    this.redraw();
  }

  /** @param {number} ply Of the game as it was played. */
  jumpTo(ply) {
    this.goTo({ ply: Math.max(ply, this.game.setups.length), variation: [] });
  }

  /** @param {number} direction One move on, or back if it is negative. */
  step(direction) {
    const { node } = this;
    const next = direction > 0 ? nextInLine(node) : node.parent;
    if (next && (!isPlayed(next) || next.ply >= this.game.setups.length)) this.goTo(next);
  }

  /** @param {number | undefined} view */
  setView(view) {
    if (this.renderer.hasSecrets) this.view = view;
    this.redraw();
  }

  rotateSeat() {
    ++this.#seatOffset;
    this.redraw();
  }

  /** @param {boolean} memoryAid */
  setMemoryAid(memoryAid) {
    savePreference("aid", (this.memoryAid = memoryAid));
    this.redraw();
  }

  /** @param {number} ply The ply of the set-up. */
  async openSetupBuilder(ply) {
    const close = () => {
      this.#inSetupBuilder = false;
      this.redraw();
    };
    this.#inSetupBuilder = true;
    this.analysis.stop();
    this.#shownKey = "";
    this.#showPart(await this.renderer.createSetupBuilder?.(this.game, ply, close));
    this.element.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement | undefined} part The game or the set-up builder, whose last button is far down on a phone. */
  #showPart(part) {
    this.element.replaceChildren(part ?? "");
    scrollTo(0, 0);
  }

  /** The engine's lines, or else the review's better move, over any mistake that was made from here. */
  drawArrows() {
    const advice = this.analysis.marks;
    const reviewed = this.review.marksAt(this.shown);
    const hidesBetter = this.retry.isTrying || advice.length > 0;
    this.board.mark([...reviewed.filter(({ kind }) => kind === "mistake" || !hidesBetter), ...advice]);
  }

  /** Draws are queued, since each may animate. A queued draw is skipped if a newer one is waiting. */
  redraw() {
    const request = ++this.#drawRequests;
    this.#drawQueue = this.#drawQueue.then(() =>
      request === this.#drawRequests ? reportErrors(() => this.#draw()) : undefined,
    );
  }

  #showReview() {
    if (this.layout.isConnected) this.#drawQueue = this.#drawQueue.then(() => reportErrors(() => this.#drawPanels()));
  }

  async #draw() {
    const { game, node } = this;
    if (game.position.phase === "setup" && game.awaits_entry)
      return this.#inSetupBuilder ? undefined : this.openSetupBuilder(game.position.ply);
    if (this.#inSetupBuilder && game.terms.mode === "board") return;
    this.#inSetupBuilder = false;
    const place = this.placeOf(node);
    const position = this.#isLive(node) && this.view === undefined ? game.position : await fetchPosition(place);
    if (!this.layout.parentNode) this.#showPart(this.layout);
    this.layout.classList.toggle("wide", this.studies || Boolean(game.links));
    const hadFocus = this.element.contains(document.activeElement);
    await this.#showOnBoard(node, position, place);
    this.#toolbar.update();
    setChildren(this.#engines, enginesPanel(this));
    setChildren(this.#export, exportPanel(game, position, place));
    this.#drawPanels();
    this.#placeFocus(hadFocus);
  }

  /** Those that the review adds to. */
  #drawPanels() {
    const { game, renderer, position, shown } = this;
    const moved = depthOf(shown) > game.setups.length;
    setChildren(
      this.#status,
      game.store_fault && errorText(words.game.notKept(game.store_fault)),
      moved && html("p", { class: "last-move" }, renderer.describeMove(position, shown)),
      this.#statusContent(),
      game.is_copy &&
        note(words.game.copy, renderer.hasSecrets && game.terms.mode === "play" && ` ${words.game.setupsSeen}`),
    );
    this.drawArrows();
    this.reviewPanel.update();
    this.moves.update();
  }

  #statusContent() {
    if (!this.#cursor) return statusFor(this);
    return this.retry.status() ?? (this.studies && !this.#correcting ? studyStatus(this) : historyStatus(this));
  }

  /**
   * Focus that has lost its place goes to the headline: never to a button, which a second Enter would press.
   * @param {boolean} hadFocus
   */
  #placeFocus(hadFocus) {
    const focused = document.activeElement;
    const lost = !focused || focused === document.body || focused.matches(":disabled, [hidden]");
    const headline = this.#status.querySelector(".headline");
    if ((this.#headlineWantsFocus || (hadFocus && lost)) && headline instanceof HTMLElement)
      headline.focus({ preventScroll: true });
    this.#headlineWantsFocus = false;
  }

  /**
   * @param {TreeNode} node
   * @returns {BoardOptions}
   */
  #boardOptions(node) {
    const { awaits_entry, terms, variant } = this.game;
    const [supposes, trying] = [this.#branches(node), this.retry.isTrying];
    const asks = /** @type {const} */ ({ play: "never", board: "always", study: "if uncertain" })[terms.mode];
    return {
      seat: (this.#seat + this.#seatOffset) % variant.seats,
      active: this.#isLive(node) ? awaits_entry : supposes || trying || terms.mode === "board",
      memoryAid: this.memoryAid,
      animate: false,
      supposes,
      asksOutcome: trying ? "never" : supposes ? "if uncertain" : asks,
    };
  }

  /**
   * @param {TreeNode} node
   * @param {Position} position
   * @param {Place} place
   */
  async #showOnBoard(node, position, place) {
    const { terms, setups, has_links } = this.game;
    const options = this.#boardOptions(node);
    const key = JSON.stringify([place, position.fen, options, setups.map(({ token }) => token)]);
    const follows = position.ply === this.position.ply + 1 && node.parent?.token === this.shown.token;
    [this.shown, this.position] = [node, position];
    if (key === this.#shownKey) return;
    options.animate = this.#shownKey !== "" && follows && position.ply > setups.length;
    options.newPerson =
      terms.mode === "play" &&
      !has_links &&
      !this.studies &&
      countHumans(terms.players) > 1 &&
      position.mover !== (this.#lastPressedSeat ?? position.mover);
    this.#shownKey = key;
    this.analysis.stop();
    this.beliefs.stop();
    const request = this.#drawRequests;
    await this.board.show(position, options);
    if (request !== this.#drawRequests && !this.element.isConnected) return;
    // Either would give away the move that the user is to find.
    const advised = this.retry.isTrying ? undefined : { position, place };
    this.analysis.setPosition(advised);
    this.beliefs.setPosition(advised);
  }
}
