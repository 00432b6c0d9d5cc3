// `#/room/ID`: a game with a friend, through the server.
import { Stage } from '../board/stage';
import { actionTableTool, flipTool } from '../board/tools';
import { stateOf } from '../core/rules';
import { type GameState, opponent, type Side, SIDES } from '../core/types';
import {
  analyseAction,
  exportAction,
  resignAction,
  reviewAction,
  rulesAction,
} from '../play/actions';
import { diagramActions } from '../play/diagrams';
import { GameTable } from '../play/game_table';
import { MoveList } from '../play/move_list';
import { outcomeCard, reasonOf, verdict } from '../play/outcome';
import { copyLinkAction } from '../play/sharing';
import { fetchRoom, hostHasRooms, isFull, isOutage, lineOfRoom, untilAnswered } from '../rooms/api';
import { openCodeEntry, openInvitation, showCode } from '../rooms/dialogs';
import type { Connection } from '../rooms/feed';
import { Follower } from '../rooms/follower';
import { linkOf, roomAddress, roomIdIn } from '../rooms/links';
import { type Prompt, PromptBox, promptsOf } from '../rooms/prompts';
import { gameOfRoom, playersOf } from '../rooms/seating';
import { Visit } from '../rooms/visit';
import { loadRoom, type Offer, type Room } from '../storage/rooms';
import { appText, locale, playText, roomText } from '../strings';
import { type Action, button, setEnabled } from '../ui/controls';
import { openMenu } from '../ui/dialog';
import { h } from '../ui/dom';
import { attempt, PlainError } from '../ui/notices';
import { navigate, replaceAddress, type Screen, type View } from '../ui/router';
import { unlessAborted } from '../ui/tasks';

/** Put before the tab's title while it is the player's turn. */
const TURN_MARK = '● ';

function marked(title: string, hasTurn: boolean): string {
  return (hasTurn ? TURN_MARK : '') + title.replace(TURN_MARK, '');
}

/** For a room that this browser has no copy of. It opens by itself when the server is back. */
function waitingScreen(id: string, lifetime: AbortSignal): Screen {
  const { reconnecting, waitingForServer } = roomText();
  const open = () => {
    if (!lifetime.aborted) navigate(roomAddress(id));
  };
  untilAnswered(() => fetchRoom(id), lifetime).then(open, open);
  const element = h(
    'div',
    { class: 'page narrow' },
    h('h1', {}, reconnecting),
    h('p', { class: 'note', role: 'status' }, waitingForServer),
  );
  return { title: reconnecting, element };
}

/** Undefined in an outage. */
function reachRoom(id: string): Promise<Room | undefined> {
  return fetchRoom(id).catch(async (error: unknown) => {
    if (!isOutage(error)) throw error;
    if ((await hostHasRooms()) === false) throw new PlainError(roomText().noRooms);
    return undefined;
  });
}

export const roomView: View = async (route, lifetime) => {
  const id = roomIdIn(route.id);
  if (id !== route.id) replaceAddress(roomAddress(id));
  const fresh = await reachRoom(id);
  const room = fresh ?? loadRoom(id);
  if (!room) return waitingScreen(id, lifetime);
  const state = await unlessAborted(lifetime, stateOf(lineOfRoom(room)));
  const { element, hasTurn } = new RoomScreen(room, fresh ? 'live' : 'lost', state, lifetime);
  return { title: marked(appText().games[room.kind], hasTurn), element };
};

class RoomScreen {
  readonly element: HTMLElement;
  private readonly visit: Visit;
  private readonly stage: Stage;
  private readonly follower: Follower;
  private readonly table: GameTable;
  private readonly tools;
  private readonly prompts = new PromptBox();
  private concluded = false;
  private seated: Side | undefined;

  constructor(
    room: Room,
    connection: Connection,
    state: GameState,
    private readonly lifetime: AbortSignal,
  ) {
    const draw = () => this.draw();
    this.visit = new Visit(room, connection, lifetime, draw);
    this.stage = new Stage(lifetime, (move) => this.visit.move(move.text));
    this.follower = new Follower(this.stage, lineOfRoom(room), state, lifetime, draw);
    const moveList = new MoveList(lifetime, (ply) => this.follower.lookAt(ply));
    const warning = () => roomText().resignWarning;
    this.tools = {
      takeback: button({ ...this.offerAction('takeback'), icon: 'undo' }, 'tool'),
      draw: button({ ...this.offerAction('draw'), icon: 'equal' }, 'tool'),
      resign: button(
        resignAction(warning, () => this.visit.resign()),
        'tool',
      ),
      flip: flipTool(this.stage.board, lifetime, draw, `room-${room.id}`),
      actions: actionTableTool(room),
      more: button({ label: playText().more, icon: 'more', run: () => this.openMore() }, 'tool'),
    };
    const tools = Object.values(this.tools);
    this.table = new GameTable(room.kind, this.stage, moveList, this.prompts.element, tools);
    this.element = this.table.element;
    this.element.classList.add('room');
    draw();
    this.visit.resume();
  }

  get hasTurn(): boolean {
    const { room, side, feed } = this.visit;
    return !room.result && room.turn === side && feed.connection !== 'expired';
  }

  private draw(): void {
    if (this.lifetime.aborted) return;
    const { visit, follower, stage } = this;
    const { room, side } = visit;
    follower.follow(lineOfRoom(room));
    // Whoever opens an invitation sees the board from the free seat.
    const seat = side ?? (isFull(room) ? this.seated : SIDES.find((each) => !room.players[each]));
    if (seat && seat !== this.seated) stage.board.sitAt(seat);
    this.seated = seat;

    stage.setPlayable(this.hasTurn && follower.isCurrent && !visit.busy);
    document.title = marked(document.title, this.hasTurn);
    this.drawTable();
    this.drawTools();
    this.prompts.draw([...this.conclusion(), ...promptsOf(visit)]);
  }

  private drawTable(): void {
    const { room, side, busy } = this.visit;
    const { latest, shown, sowing, isCurrent } = this.follower;
    const ownStatus = busy ? roomText().sending : playText().yourTurn;
    const status = shown.turn === side && isCurrent ? ownStatus : playText().toMove;
    const activity = sowing ? 'sowing' : busy ? 'thinking' : 'waiting';
    this.table.draw({
      players: playersOf(room),
      latest,
      shown,
      activity,
      status,
      badges: this.badges(),
    });
  }

  private badges(): Partial<Record<Side, HTMLElement>> {
    const { room, side, presence, feed } = this.visit;
    const state = presence.opponent;
    if (!side || !state || !isFull(room) || feed.connection !== 'live') return {};
    return {
      [opponent(side)]: h('span', { class: `presence ${state}` }, roomText().presence[state]),
    };
  }

  private drawTools(): void {
    const { room, side } = this.visit;
    const { takeback, draw, resign } = this.tools;
    const underWay = isFull(room) && !room.result;
    const canTakeBack = Boolean(side && room.players[side]?.can_take_back);
    for (const tool of [takeback, draw, resign]) tool.hidden = !side;
    setEnabled(takeback, underWay && canTakeBack && !room.offers.takeback);
    setEnabled(draw, underWay && !room.offers.draw);
    setEnabled(resign, underWay);
  }

  /** The result, once the last move has been played out. */
  private conclusion(): Prompt[] {
    const { room, side } = this.visit;
    const { latest, isCurrent } = this.follower;
    this.concluded = Boolean(room.result) && (this.concluded || isCurrent);
    if (!latest.result || !this.concluded) return [];
    const title = verdict(latest.result, side);
    const agreed = latest.result === 'draw' && latest.reason === 'recorded';
    const reason = agreed ? roomText().drawAgreed : reasonOf(latest, true);
    const next = this.nextAction();
    const won = latest.result === side;
    const content = () => outcomeCard({ title, reason, won }, lineOfRoom(room), next, side);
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

  /** The engine is not offered to a player while the game is on. */
  private studyActions(): Action[] {
    const { room, side } = this.visit;
    if (side && !room.result) return [];
    return [reviewAction(lineOfRoom(room), side), analyseAction(lineOfRoom(room), undefined, side)];
  }

  private openMore(): void {
    const text = roomText();
    const { room, side } = this.visit;
    const moveSeat = async () =>
      showCode(await unlessAborted(this.lifetime, this.visit.askForCode()), linkOf(room));
    const date = new Date(room.expires * 1000).toLocaleDateString(locale(), { dateStyle: 'long' });
    const seatAction: Action = side
      ? { label: text.moveSeat, icon: 'computer', run: () => attempt(moveSeat()) }
      : { label: text.enterCode, icon: 'computer', run: openCodeEntry };
    const actions: Action[] = [
      copyLinkAction(linkOf(room)),
      ...(room.rematch ? [] : [seatAction]), // the seat that matters is then the rematch's
      ...this.studyActions(),
      exportAction(gameOfRoom(room)),
      ...diagramActions(this.follower.shown, this.stage.board.near),
      { label: text.invite, icon: 'plus', run: () => openInvitation(room) },
      rulesAction(room),
    ];
    openMenu(appText().games[room.kind], actions, text.keptUntil(date));
  }
}
