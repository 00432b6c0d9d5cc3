// `#/room/ID`: a game with a friend, through the server.
import { showActionTable } from '../board/action_table';
import { Stage } from '../board/stage';
import { reviewAction } from '../coach/addresses';
import { analysisAddress } from '../core/links';
import { stateOf } from '../core/rules';
import { type GameState, type Side, SIDES } from '../core/types';
import { MoveList } from '../play/move_list';
import { reasonOf, verdict } from '../play/outcome';
import { drawPlayer, tallyOf } from '../play/players';
import { exportGames } from '../play/records';
import { copy } from '../play/sharing';
import { fetchRoom, hostHasRooms, isFull, lineOfRoom, type Offer, type Room } from '../rooms/api';
import { openCodeEntry, openInvitation, showCode } from '../rooms/dialogs';
import { Follower } from '../rooms/follower';
import { linkOf, roomAddress } from '../rooms/links';
import { type Prompt, PromptBox, promptsOf } from '../rooms/prompts';
import { gameOfRoom, playersOf } from '../rooms/seating';
import { Visit } from '../rooms/visit';
import { appText, locale, playText, roomText } from '../strings';
import { type Action, button, setEnabled } from '../ui/controls';
import { confirmAction, openMenu } from '../ui/dialog';
import { h } from '../ui/dom';
import { icon } from '../ui/icons';
import { shortcuts } from '../ui/keys';
import { attempt, PlainError } from '../ui/notices';
import { navigate, type View } from '../ui/router';

/** Put before the tab's title while it is the player's turn. */
const TURN_MARK = '● ';

export const roomView: View = async ({ id }, lifetime) => {
  const room = await fetchRoom(id).catch(async (error: unknown) => {
    throw (await hostHasRooms()) === false ? new PlainError(roomText().noRooms) : error;
  });
  const state = await stateOf(lineOfRoom(room));
  lifetime.throwIfAborted();
  return {
    title: appText().games[room.kind],
    element: new RoomScreen(room, state, lifetime).element,
  };
};

class RoomScreen {
  readonly element: HTMLElement;
  private readonly visit: Visit;
  private readonly stage: Stage;
  private readonly follower: Follower;
  private readonly moveList: MoveList;
  private readonly far = h('div', { class: 'player far' });
  private readonly near = h('div', { class: 'player near' });
  private readonly tools;
  private readonly prompts = new PromptBox();
  private concluded = false;
  private seated: Side | undefined;

  constructor(
    room: Room,
    state: GameState,
    private readonly lifetime: AbortSignal,
  ) {
    const text = playText();
    const draw = () => this.draw();
    this.visit = new Visit(room, lifetime, draw);
    this.stage = new Stage(lifetime, (move) => this.visit.move(move.text));
    this.follower = new Follower(this.stage, lineOfRoom(room), state, lifetime, draw);
    this.moveList = new MoveList(lifetime, (ply) => this.follower.lookAt(ply));
    const flip = () => {
      this.stage.board.flip();
      draw();
    };
    shortcuts(lifetime, { x: flip });
    this.tools = {
      takeback: button({ ...this.offerAction('takeback'), icon: 'undo' }, 'tool'),
      draw: button({ ...this.offerAction('draw'), icon: 'equal' }, 'tool'),
      resign: button(
        { label: text.resign, icon: 'flag', run: () => attempt(this.resign()) },
        'tool',
      ),
      flip: button({ label: text.flip, icon: 'flip', run: flip }, 'tool'),
      ...(room.kind === 'kalawacki' && { actions: button(showActionTable(), 'tool') }),
      more: button({ label: text.more, icon: 'more', run: () => this.openMore() }, 'tool'),
    };
    this.element = h(
      'div',
      { class: 'table room' },
      h('h1', { class: 'unseen' }, appText().games[room.kind]),
      this.far,
      this.stage.board.element,
      this.near,
      this.prompts.element,
      this.stage.caption,
      h('div', { class: 'tools' }, ...Object.values(this.tools)),
      h('div', { class: 'panel' }, this.moveList.element),
    );
    draw();
  }

  private draw(): void {
    if (this.lifetime.aborted) return;
    const { visit, follower, stage } = this;
    const { room, side } = visit;
    follower.follow(lineOfRoom(room));
    // Whoever opens an invitation sees the board from the free seat.
    const seat = side ?? (isFull(room) ? this.seated : SIDES.find((each) => !room.players[each]));
    if (seat !== this.seated && seat !== stage.board.near) stage.board.flip();
    this.seated = seat;

    const hasTurn = !room.result && room.turn === side && visit.feed.connection !== 'expired';
    stage.setPlayable(hasTurn && follower.isCurrent && !visit.busy);
    document.title = (hasTurn ? TURN_MARK : '') + document.title.replace(TURN_MARK, '');
    this.element.dataset.activity = follower.sowing
      ? 'sowing'
      : visit.busy
        ? 'thinking'
        : 'waiting';
    this.moveList.draw(follower.latest.played, follower.shown.played.length);
    this.drawPlayers();
    this.drawTools();
    this.prompts.draw([...this.conclusion(), ...promptsOf(visit)]);
  }

  private drawPlayers(): void {
    const { stage, follower, visit } = this;
    const players = playersOf(visit.room);
    for (const side of SIDES) {
      const strip = side === stage.board.near ? this.near : this.far;
      const tally = tallyOf(stage.state ?? follower.shown, side);
      drawPlayer(strip, players, side, this.statusOf(side), tally);
    }
  }

  private statusOf(side: Side): string | undefined {
    const { shown, sowing, isCurrent } = this.follower;
    if (sowing) return shown.played.at(-1)?.side === side ? '' : undefined;
    if (shown.result || shown.turn !== side) return undefined;
    if (side !== this.visit.side || !isCurrent) return playText().toMove;
    return this.visit.busy ? roomText().sending : playText().yourTurn;
  }

  private drawTools(): void {
    const { room, side } = this.visit;
    const { takeback, draw, resign } = this.tools;
    const underWay = isFull(room) && !room.result;
    const canTakeBack = Boolean(side && room.players[side]?.can_take_back);
    for (const tool of [takeback, draw, resign]) tool.hidden = !side;
    setEnabled(takeback, underWay && canTakeBack && !room.offers.takeback);
    setEnabled(draw, underWay && !room.offers.draw);
    setEnabled(resign, !room.result);
  }

  /** The result, once the last move has been played out. */
  private conclusion(): Prompt[] {
    const { room, side } = this.visit;
    const { latest, isCurrent } = this.follower;
    this.concluded = Boolean(room.result) && (this.concluded || isCurrent);
    if (!latest.result || !this.concluded) return [];
    const title = latest.result === side ? playText().youWin : verdict(latest.result);
    const agreed = latest.result === 'draw' && latest.reason === 'recorded';
    const reason = agreed ? roomText().drawAgreed : reasonOf(latest, true);
    const next = this.nextAction();
    const content = () => [
      h('h2', {}, latest.result === side && icon('trophy'), title),
      h('p', {}, reason),
      h(
        'div',
        { class: 'buttons' },
        next && button(next, 'primary'),
        button(reviewAction(lineOfRoom(room))),
      ),
    ];
    return [
      { key: `result ${next?.label}`, heading: `${title}. ${reason}`, ownHeading: true, content },
    ];
  }

  private nextAction(): Action | undefined {
    const { room, side } = this.visit;
    const { rematch } = room;
    if (rematch) return { label: roomText().toRematch, run: () => navigate(roomAddress(rematch)) };
    return side && isFull(room) && !room.offers.rematch ? this.offerAction('rematch') : undefined;
  }

  private offerAction(offer: Offer): Action {
    return { label: roomText().offer[offer], run: () => this.visit.negotiate(offer, 'offer') };
  }

  private async resign(): Promise<void> {
    const { resignTitle, resign } = playText();
    if (await confirmAction(resignTitle, roomText().resignWarning, resign)) this.visit.resign();
  }

  /** The engine is not offered to a player while the game is on. */
  private studyActions(): Action[] {
    const { room, side } = this.visit;
    if (side && !room.result) return [];
    const analyse = () => navigate(analysisAddress(lineOfRoom(room)));
    return [
      reviewAction(lineOfRoom(room)),
      { label: playText().analyse, icon: 'search', run: analyse },
    ];
  }

  private openMore(): void {
    const text = roomText();
    const { copyLink } = playText();
    const { room, side } = this.visit;
    const moveSeat = async () => showCode(await this.visit.askForCode(), linkOf(room));
    const date = new Date(room.expires * 1000).toLocaleDateString(locale(), { dateStyle: 'long' });
    openMenu(appText().games[room.kind], [
      { label: copyLink, icon: 'link', run: () => void copy(copyLink, linkOf(room)) },
      side
        ? { label: text.moveSeat, icon: 'computer', run: () => attempt(moveSeat()) }
        : { label: text.enterCode, icon: 'computer', run: openCodeEntry },
      ...this.studyActions(),
      {
        label: playText().export,
        icon: 'download',
        run: () => attempt(exportGames([gameOfRoom(room)])),
      },
      { label: text.invite, icon: 'plus', run: () => openInvitation(room.kind) },
      { label: appText().nav.rules, icon: 'book', run: () => navigate(`#/rules/${room.kind}`) },
    ]);
    document
      .querySelector('dialog .menu')
      ?.after(h('p', { class: 'muted small' }, text.keptUntil(date)));
  }
}
