// The shapes of the messages, as in acey_qt/phones/messages.py and acey_qt/games/common/api/.
// Only the type checker reads this file.

/**
 * @typedef {{code: string, label: string, look: string, place: number}} CardFace
 * @typedef {{cards: CardFace[], caption: string, secret: boolean}} CardRow
 * @typedef {{text: string, label: string, is_prominent: boolean}} SeatMarker
 * @typedef {{player: string, title: string, cards: CardFace[]}} ShownHand
 * @typedef {{title: string, amount: number | null, text: string, hands: ShownHand[]}} Payout
 * @typedef {{payouts: Payout[], beaten: ShownHand[]}} Showdown
 * @typedef {{caption: string, seconds: number, is_running: boolean}} LevelClock
 * @typedef {{cards: CardFace[], title: string, text: string, is_own: boolean}} Example
 * @typedef {{title: string, paragraphs: string[], examples: Example[]}} Topic
 * @typedef {{round: {title: string, result: [string, string] | null, board: CardFace[], showdown: Showdown},
 *   log: string[]}} RoundReport
 * @typedef {{type: "sheet", name: string, topics: Topic[], places: PlayerSummary[],
 *   rounds: RoundReport[]}} SheetMessage
 * @typedef {{text: string, yes: string, only_at: number | null}} Confirmation
 * @typedef {{least: number, most: number, label: string, quick: [string, number][],
 *   hints: {least: number, text: string, is_warning: boolean}[],
 *   figures: Record<string, [number, number]>}} AmountChoice
 * @typedef {{labels: string[], tap_hint: string}} CardChoice
 * @typedef {{name: string, label: string, place: string, is_primary: boolean,
 *   question: Confirmation | null, amount: AmountChoice | null,
 *   cards: CardChoice | null}} PhoneMove
 * @typedef {{label: string, note: string, meaning: string, is_set: boolean}} AheadSwitch
 * @typedef {{hint: string, moves: PhoneMove[]}} Decision
 * @typedef {{seat: number, colour: number, name: string, score: string, tag: string, tone: string,
 *   turn: boolean, markers: SeatMarker[], is_idle: boolean, character: string | null}} PlayerSummary
 * @typedef {{notices: string[], buttons: PhoneMove[], ms_left: number | null, countdown: string,
 *   is_own: boolean}} Waits
 * @typedef {{title: string, cards: CardFace[], board: CardFace[], caption: string, grade: string,
 *   tone: string, rows: [string, string][], reason: string}} CostliestHand
 * @typedef {{title: string, opening: string, rest: string, summary: string, hand: CostliestHand | null}} Review
 * @typedef {{verdict: string, places: PlayerSummary[], payments: string[], follows_hand: boolean,
 *   review: Review | null}} Results
 * @typedef {{type: "table", game: number, step: number, round: number, money: [string, string],
 *   title: string, progress: string, terms: string[], me: PlayerSummary, others: PlayerSummary[],
 *   pot: number | null, pot_parts: string[], own: CardRow | null, upper: CardRow | null,
 *   result: [string, string] | null,
 *   outcome: Payout | null, level_clock: LevelClock | null, sheets: [string, string][],
 *   showdown: Showdown | null, news: string, question: string, offer: Decision | null, coach: string,
 *   log: string[], results: Results | null, buttons: PhoneMove[], menu: PhoneMove[],
 *   waits: Waits, ahead: AheadSwitch[], note: string}} TableMessage
 * @typedef {{type: "lobby", title: string, subtitle: string, may_join: boolean, note: string,
 *   seats: {seat: number, colour: number, name: string, label: string, note: string}[]}} Lobby
 * @typedef {{type: "waiting", title: string, subtitle: string, text: string,
 *   leave: string}} Waiting
 * @typedef {{type: "token", token: string, text: string}} TokenMessage
 * @typedef {{key: string, title: string, summary: string, note: string, cloth: string,
 *   cards: CardFace[], shared: CardFace[]}} GameTile
 * @typedef {{title: string, text: string, tiles: GameTile[], chosen: string, play: string}} GameChoice
 * @typedef {{colour: number, cents: number[], is_own: boolean}} CourseLine
 * @typedef {{type: "evening", game: number, title: string, progress: string, me: PlayerSummary,
 *   heading: string, games: {title: string, text: string, tone: string}[], note: string,
 *   choice: GameChoice | null, ledger: PlayerSummary[], course: CourseLine[], payments_title: string,
 *   own_payments: string[], other_payments: string[], final_text: string,
 *   menu: PhoneMove[], review: Review | null}} EveningMessage
 * @typedef {TableMessage | SheetMessage | EveningMessage | Lobby | Waiting | TokenMessage | {type: "refusal", text: string}} Message
 * @typedef {{type: "move", game: number, step: number, name: string,
 *   argument?: number | number[] | null, round?: number}} MoveRequest
 */

export {};
