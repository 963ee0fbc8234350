// Made from src/protocol by `build/release/protocol-types > web/src/protocol.ts`. Do not edit.

export interface SlideCue {
  figure: number;
  path: [number, number][];
}

export interface ShotCue {
  from: [number, number];
  to: [number, number];
  thrown: boolean;
  hit: boolean;
  heavy: boolean;
}

export interface BurstCue {
  at: [number, number];
  radius: number;
}

export interface ClashCue {
  figures: number[];
}

export interface ExitCue {
  figure: number;
  hurt: boolean;
}

export interface DiceCue {
  side?: number;
  faces: number[];
  needs?: number;
  sides?: number;
}

export type Suit = "spades" | "hearts" | "diamonds" | "clubs";

export interface CardFace {
  title: string;
  side?: number;
  suit?: Suit;
  rank: string;
}

export interface CardCue {
  card: CardFace;
}

export interface BannerCue {
}

export interface Pose {
  at: [number, number];
  heading: number;
}

export interface SailCue {
  vessel: number;
  course: Pose[];
}

export interface SinkCue {
  vessel: number;
}

export interface TurnCue {
  side: number;
  sudden: boolean;
}

export type Cue = 
  | ({ type: "slide_cue" } & SlideCue)
  | ({ type: "shot_cue" } & ShotCue)
  | ({ type: "burst_cue" } & BurstCue)
  | ({ type: "clash_cue" } & ClashCue)
  | ({ type: "exit_cue" } & ExitCue)
  | ({ type: "dice_cue" } & DiceCue)
  | ({ type: "card_cue" } & CardCue)
  | ({ type: "banner_cue" } & BannerCue)
  | ({ type: "sail_cue" } & SailCue)
  | ({ type: "sink_cue" } & SinkCue)
  | ({ type: "turn_cue" } & TurnCue);

export interface GetFrontPage {
  only_matches?: boolean;
}

export interface GetRulebooks {
  game: string;
}

export type Player = "person" | "random" | "regular" | "veteran" | "stand" | "rush" | "beginner" | "recruit";

export interface CreateMatch {
  scenario: string;
  players: Player[];
  settings: string[];
  away?: number[];
  typists?: number[];
  real_table?: boolean;
  again?: string;
}

export interface DeleteMatch {
  match: string;
}

export interface OpenMatch {
  match: string;
  only_changes?: boolean;
  all_seats?: boolean;
  hints?: boolean;
}

export interface Fact {
  name: string;
  values: number[];
}

export interface Order {
  prompt: number;
  side: number;
  verb: string;
  choice: string;
  figures: number[];
  to?: [number, number];
  target?: number;
  text: string;
  vessel?: number;
  target_vessel?: number;
  without: number[];
  facts: Fact[];
  via?: [number, number][];
}

export interface GiveOrder {
  order: Order;
}

export interface GetPreview {
  order: Order;
}

export interface GetReach {
  order: Order;
}

export interface Measure {
  from: [number, number];
  to: [number, number];
}

export interface Undo {
  order?: number;
}

export type Standing = "ask" | "always" | "never";

export interface SetStanding {
  side: number;
  question: string;
  answer: Standing;
}

export interface Say {
  side?: number;
  text: string;
  to?: number;
  to_referee?: boolean;
}

export interface RollFreely {
  side?: number;
  count: number;
  sides: number;
}

export interface GetFrame {
  orders: number;
}

export interface SignIn {
  token: string;
}

export interface Heartbeat {
}

export interface GetScenario {
  scenario: string;
  settings: string[];
}

export interface ContinueCampaign {
  match: string;
}

export interface OpenFile {
  text: string;
}

export interface AnswerProposal {
  number: number;
  agree: boolean;
}

export interface Ping {
  at: [number, number];
}

export interface Download {
}

export interface ShowSeat {
  side: number;
}

export interface SetName {
  side: number;
  name: string;
}

export type RulingKind = "move" | "add" | "remove" | "heal" | "reload" | "score" | "skip" | "concede" | "event";

export interface Ruling {
  kind: RulingKind;
  figure?: number;
  to?: [number, number];
  side?: number;
  points: number;
  event?: string;
}

export interface Overrule {
  ruling: Ruling;
}

export interface GoBack {
  orders: number;
}

export interface GetLinks {
  base?: string;
}

export type Role = "host" | "referee" | "seat" | "spectator";

export interface RenewLink {
  role: Role;
  side?: number;
}

export interface SetSeat {
  side: number;
  player: Player;
  away: boolean;
}

export interface GetOddsQuestions {
  scenario?: string;
  settings: string[];
  scenario_text?: string;
}

export interface GetOdds {
  game: string;
  question: string;
  given: string[];
  scenario?: string;
  settings: string[];
  scenario_text?: string;
}

export interface TypeDice {
  roll: string;
  faces?: number[];
}

export interface SetDice {
  sides: number[];
  typed: boolean;
}

export interface GetHandouts {
  scenario: string;
  settings: string[];
  seed?: number;
}

export interface GetSettings {
  scenario: string;
}

export interface StartTrial {
  scenario: string;
  settings: string[];
  bots: Player[];
  rotate: boolean;
  games: number;
  seed: number;
  nodes?: number;
  sweep?: string;
  vary?: string;
  even_up: boolean;
  until_clear: boolean;
  second_opinion: boolean;
}

export interface GetTrial {
}

export interface CancelTrial {
  trial: number;
}

export interface DownloadTrial {
  trial: number;
  csv_part?: number;
}

export interface WatchTrialGame {
  trial: number;
  chapter: number;
  index: number;
  standing?: number;
}

export interface ListScenarios {
}

export interface CreateScenario {
  game?: string;
  like?: string;
  bytes?: string;
  document?: unknown;
  comments_from?: string;
  sequel?: boolean;
}

export interface OpenScenario {
  scenario: string;
}

export interface SaveScenario {
  scenario: string;
  edition: number;
  document: unknown;
  comments_from?: string;
}

export interface DeleteScenario {
  scenario: string;
}

export interface ReviewScenario {
  scenario: string;
  document?: unknown;
}

export interface DownloadScenario {
  document: unknown;
  comments_from?: string;
  with_sequels: boolean;
}

export interface AddRoster {
  document: unknown;
  bytes: string;
  side: string;
  at: [number, number];
}

export interface ExportMatch {
  match: string;
}

export interface MatchDetails {
  settings: string[];
  names: string[];
  continued: boolean;
  dropped_legs?: number;
}

export interface ImportMatch {
  text: string;
  match?: string;
  details?: MatchDetails;
  last_played?: number;
}

export interface ImportScenario {
  text: string;
  scenario?: string;
}

export interface GetSight {
  figure: number;
}

export interface GetEvents {
}

export type BattleSize = "small" | "medium" | "large";

export interface GenerateScenario {
  game: string;
  seed: number;
  size: BattleSize;
  sides: number;
}

export interface ApplySetting {
  scenario: string;
  setting: string;
}

export interface GetAdvice {
  side: number;
}

export interface GetPostMortem {
}

export interface GetBattleReport {
}

export interface GetPlayerRecord {
  date: string;
}

export interface StartDailyBattle {
  date: string;
}

export interface ExportResults {
}

export type WinOrLoss = "won" | "lost" | "drawn";

export interface GameResult {
  key: string;
  scenario: string;
  title: string;
  against: Player;
  ending: WinOrLoss;
  ended: number;
}

export interface ImportResults {
  results: GameResult[];
}

export interface ClearResults {
}

export interface ScenarioBytes {
  name: string;
  bytes: string;
}

export interface ImportScenarioFiles {
  files: ScenarioBytes[];
}

export type Ask = 
  | ({ type: "get_front_page" } & GetFrontPage)
  | ({ type: "get_rulebooks" } & GetRulebooks)
  | ({ type: "create_match" } & CreateMatch)
  | ({ type: "delete_match" } & DeleteMatch)
  | ({ type: "open_match" } & OpenMatch)
  | ({ type: "give_order" } & GiveOrder)
  | ({ type: "get_preview" } & GetPreview)
  | ({ type: "get_reach" } & GetReach)
  | ({ type: "measure" } & Measure)
  | ({ type: "undo" } & Undo)
  | ({ type: "set_standing" } & SetStanding)
  | ({ type: "say" } & Say)
  | ({ type: "roll_freely" } & RollFreely)
  | ({ type: "get_frame" } & GetFrame)
  | ({ type: "sign_in" } & SignIn)
  | ({ type: "heartbeat" } & Heartbeat)
  | ({ type: "get_scenario" } & GetScenario)
  | ({ type: "continue_campaign" } & ContinueCampaign)
  | ({ type: "open_file" } & OpenFile)
  | ({ type: "answer_proposal" } & AnswerProposal)
  | ({ type: "ping" } & Ping)
  | ({ type: "download" } & Download)
  | ({ type: "show_seat" } & ShowSeat)
  | ({ type: "set_name" } & SetName)
  | ({ type: "overrule" } & Overrule)
  | ({ type: "go_back" } & GoBack)
  | ({ type: "get_links" } & GetLinks)
  | ({ type: "renew_link" } & RenewLink)
  | ({ type: "set_seat" } & SetSeat)
  | ({ type: "get_odds_questions" } & GetOddsQuestions)
  | ({ type: "get_odds" } & GetOdds)
  | ({ type: "type_dice" } & TypeDice)
  | ({ type: "set_dice" } & SetDice)
  | ({ type: "get_handouts" } & GetHandouts)
  | ({ type: "get_settings" } & GetSettings)
  | ({ type: "start_trial" } & StartTrial)
  | ({ type: "get_trial" } & GetTrial)
  | ({ type: "cancel_trial" } & CancelTrial)
  | ({ type: "download_trial" } & DownloadTrial)
  | ({ type: "watch_trial_game" } & WatchTrialGame)
  | ({ type: "list_scenarios" } & ListScenarios)
  | ({ type: "create_scenario" } & CreateScenario)
  | ({ type: "open_scenario" } & OpenScenario)
  | ({ type: "save_scenario" } & SaveScenario)
  | ({ type: "delete_scenario" } & DeleteScenario)
  | ({ type: "review_scenario" } & ReviewScenario)
  | ({ type: "download_scenario" } & DownloadScenario)
  | ({ type: "add_roster" } & AddRoster)
  | ({ type: "export_match" } & ExportMatch)
  | ({ type: "import_match" } & ImportMatch)
  | ({ type: "import_scenario" } & ImportScenario)
  | ({ type: "get_sight" } & GetSight)
  | ({ type: "get_events" } & GetEvents)
  | ({ type: "generate_scenario" } & GenerateScenario)
  | ({ type: "apply_setting" } & ApplySetting)
  | ({ type: "get_advice" } & GetAdvice)
  | ({ type: "get_post_mortem" } & GetPostMortem)
  | ({ type: "get_battle_report" } & GetBattleReport)
  | ({ type: "get_player_record" } & GetPlayerRecord)
  | ({ type: "start_daily_battle" } & StartDailyBattle)
  | ({ type: "export_results" } & ExportResults)
  | ({ type: "import_results" } & ImportResults)
  | ({ type: "clear_results" } & ClearResults)
  | ({ type: "import_scenario_files" } & ImportScenarioFiles);

export interface Done {
}

export interface Problem {
  message: string;
  clause: string;
  file: string;
  field: string;
  line: number;
  column: number;
}

export interface Refused {
  problem: Problem;
}

export type TerrainKind = "open" | "road" | "beach" | "rough" | "woods" | "wall" | "hedge" | "rail" | "building" | "hill" | "shallows" | "deep_water" | "rock";

export interface Feature {
  kind: TerrainKind;
  points: [number, number][];
  doors: [number, number][];
  door_width: number;
  name: string;
  look: string;
}

export interface Layout {
  width: number;
  depth: number;
  ground: TerrainKind;
  features: Feature[];
}

export interface AreaLook {
  name: string;
  points: [number, number][];
  side?: number;
}

export type Colour = "red" | "blue" | "gold" | "green" | "purple" | "black" | "white" | "orange";

export type Emblem = "skull" | "anchor" | "crown" | "star" | "moon" | "diamond" | "heart" | "cross";

export interface SideLook {
  name: string;
  colour: Colour;
  emblem: Emblem;
  figures: number;
  aims: string[];
  team?: string;
}

export interface NamedCharacter {
  name: string;
  side: string;
  alive: boolean;
  stars?: number;
  loot: number;
}

export interface Sequel {
  winner?: string;
  scenario?: string;
  story?: string;
}

export interface PlayedLeg {
  title: string;
  result: string;
}

export interface Campaign {
  name: string;
  title: string;
  blurb: string;
  scenarios: string[];
  leg: number;
  characters: NamedCharacter[];
  next: Sequel[];
  played: PlayedLeg[];
}

export interface Board {
  game: string;
  scenario: string;
  title: string;
  blurb: string;
  table: Layout;
  areas: AreaLook[];
  sides: SideLook[];
  others: SideLook[];
  campaign?: Campaign;
  round_word: string;
  luck_word: string;
  attack_verb?: string;
  card_verb?: string;
}

export type Silhouette = "cutlass" | "axe" | "bottle" | "musket" | "pistol" | "swivel" | "volley" | "grenade" | "stinkpot" | "sword" | "knife" | "pike" | "bow" | "blunderbuss" | "mortar" | "rifle" | "spear" | "club" | "unarmed";

export interface Badge {
  icon: string;
  label: string;
  count?: number;
}

export type FigureShape = "person" | "child" | "cattle" | "goat" | "sheep" | "beast";

export type Dress = "civilian" | "lady" | "pirate" | "sailor" | "soldier" | "grenadier" | "militia" | "armoured" | "modern" | "askari" | "explorer" | "robed" | "local" | "warrior" | "villager";

export interface FigureLook {
  id: number;
  side: number;
  group: number;
  at: [number, number];
  radius: number;
  name: string;
  detail: string;
  silhouette: Silhouette;
  leader: boolean;
  badges: Badge[];
  mounted: boolean;
  aboard?: number;
  shape: FigureShape;
  fallen: boolean;
  named: boolean;
  commander?: number;
  bound_for?: [number, number];
  dress: Dress;
}

export interface GroupLook {
  id: number;
  side: number;
  name: string;
  leader?: number;
  tether?: number;
  notes: string[];
  badges: Badge[];
}

export type ThingShape = "chest" | "barrel" | "cart" | "marker" | "small_pile" | "large_pile" | "wood" | "idol" | "furniture" | "artefact" | "jewel" | "sack" | "flag" | "person" | "animal";

export interface ThingLook {
  name: string;
  at: [number, number];
  bearer?: number;
  shape: ThingShape;
  aboard?: number;
  note: string;
}

export interface ScoreLine {
  label: string;
  points: number;
  most?: number;
  standing: string;
}

export interface Score {
  points: number;
  lines: ScoreLine[];
  figures: number;
  lost: number;
  beaten: boolean;
  secret: boolean;
  conceded: boolean;
}

export type VesselShape = "ship" | "rowboat" | "canoe" | "battery" | "steamer" | "dhow";

export type SailLook = "whole" | "torn" | "gone";

export interface GunLook {
  name: string;
  at: [number, number];
  facing: number;
  size: number;
  lost: boolean;
  ready: boolean;
}

export interface VesselLook {
  id: number;
  side?: number;
  name: string;
  shape: VesselShape;
  pose: Pose;
  length: number;
  beam: number;
  outline: [number, number][];
  hull: number;
  full_hull: number;
  sails: SailLook[];
  guns: GunLook[];
  sinking: boolean;
  notes: string[];
}

export interface HeldCard {
  choice: string;
  face: CardFace;
  notes: string[];
  chosen: boolean;
}

export interface HeldCards {
  side: number;
  count: number;
  has_chosen: boolean;
  cards: HeldCard[];
}

export interface Briefing {
  side: number;
  text: string;
  aims: string[];
}

export interface Hint {
  topic: string;
  title: string;
  text: string;
  clause: string;
}

export type SiteKind = "fire" | "ruin" | "work" | "ritual";

export interface SiteLook {
  kind: SiteKind;
  at: [number, number];
  label: string;
  done: number;
  needed: number;
  outline: [number, number][];
}

export type Stance = "allies" | "peace" | "war";

export interface Relation {
  sides: [number, number];
  stance: Stance;
}

export interface ChangedFeature {
  feature: number;
  becomes?: Feature;
}

export interface StuntLook {
  name: string;
  area: string;
  at: [number, number];
  side?: number;
  text: string;
}

export interface ReserveLook {
  name: string;
  side?: number;
  figures: number;
}

export interface WreckLook {
  name: string;
  pose: Pose;
  length: number;
  beam: number;
}

export interface Scene {
  round: number;
  rounds: number;
  phase: string;
  turn?: number;
  acting?: number;
  card?: CardFace;
  deck: string;
  dice: number[];
  dice_meaning: string;
  figures: FigureLook[];
  groups: GroupLook[];
  things: ThingLook[];
  contacts: [number, number][];
  scores: Score[];
  vessels: VesselLook[];
  grapples: [number, number][];
  hands: HeldCards[];
  shown: CardFace[];
  briefings: Briefing[];
  hints: Hint[];
  notices: string[];
  sites: SiteLook[];
  relations: Relation[];
  terrain: ChangedFeature[];
  areas: AreaLook[];
  stunts: StuntLook[];
  expected: string[];
  reserves: ReserveLook[];
  wrecks: WreckLook[];
}

export interface OptionLook {
  name: string;
  label: string;
  value: string;
  choices: string[];
  changes_sides: boolean;
  words: string[];
}

export interface TableLook {
  name: string;
  label: string;
  note: string;
  rows: string[];
  columns: string[];
  cells: string[][];
}

export interface ScenarioCard {
  board: Board;
  scene: Scene;
  options: OptionLook[];
  tables: TableLook[];
}

export interface CampaignCard {
  name: string;
  title: string;
  blurb: string;
  scenarios: string[];
  leg: number;
  characters: NamedCharacter[];
  next: Sequel[];
  played: PlayedLeg[];
  legs: string[][];
}

export interface LessonCard {
  scenario: string;
  title: string;
  blurb: string;
  players: Player[];
}

export interface GameCard {
  name: string;
  title: string;
  blurb: string;
  credit: string;
  scenarios: ScenarioCard[];
  campaigns: CampaignCard[];
  lesson?: LessonCard;
}

export interface CampaignStage {
  title: string;
  leg: number;
  legs: number;
  continued: boolean;
}

export interface StoredMatch {
  match: string;
  title: string;
  players: Player[];
  round: number;
  rounds: number;
  finished: boolean;
  last_played: number;
  campaign?: CampaignStage;
  waiting_for: number[];
  real_table: boolean;
  round_word: string;
  result: string;
  scenario: string;
}

export interface FrontPage {
  games: GameCard[];
  matches: StoredMatch[];
}

export interface Rulebooks {
  books: string[];
}

export interface Created {
  match: string;
  token?: string;
}

export type Aim = "none" | "ground" | "figure" | "vessel";

export interface Offer {
  verb: string;
  choice: string;
  label: string;
  hint: string;
  clause: string;
  aim: Aim;
  figures: number[];
  targets: number[];
  asks_text?: string;
  main: boolean;
  vessel?: number;
  target_vessels: number[];
  singly: boolean;
  chance?: number;
  at?: [number, number];
  warning: string;
  group?: number;
  menu: string;
  has_blanks: boolean;
  takes_via: boolean;
  for_umpire: boolean;
}

export interface Prompt {
  id: number;
  side: number;
  text: string;
  question: string;
  offers: Offer[];
}

export interface StandingOrder {
  question: string;
  label: string;
  answer: Standing;
  words: string[];
  secret: boolean;
}

export interface Outcome {
  winners: number[];
  reason: string;
  scores: Score[];
  rounds: number;
  characters: NamedCharacter[];
}

export interface Luck {
  dice: number;
  edge: number;
  verdict: string;
}

export interface Seal {
  hash: string;
  seed?: string;
}

export interface FaceRange {
  from: number;
  to: number;
  outcome: string;
}

export interface RollLook {
  title: string;
  clause: string;
  side?: number;
  count: number;
  sides: number;
  text: string;
  bonus: number;
  table: FaceRange[];
  needs?: number;
  faces: number[];
}

export interface Event {
  kind: string;
  clause: string;
  side?: number;
  facts: unknown;
  text: string;
  cues: Cue[];
  only_for?: number;
  figures: number[];
  groups: number[];
}

export interface Rolling {
  id: string;
  of_order: boolean;
  typist: number;
  roll: RollLook;
  events: Event[];
  fallen: RollLook[];
}

export interface View {
  seat?: number;
  scene: Scene;
  prompt?: Prompt;
  waiting_for: number[];
  standing_orders: StandingOrder[];
  can_undo: boolean;
  last_order?: number;
  orders: number;
  outcome?: Outcome;
  luck: Luck[];
  seals: Seal[];
  typists: number[];
  rolling?: Rolling;
  recent: number;
}

export interface SeatStatus {
  player: Player;
  away: boolean;
  name: string;
  connected: boolean;
}

export interface Proposal {
  number: number;
  side: number;
  text: string;
  awaited: number[];
}

export interface Attendance {
  chairs: SeatStatus[];
  spectators: number;
  referee_connected: boolean;
  proposal?: Proposal;
  continued: boolean;
  holds: number[];
  referee: boolean;
  sequel?: Sequel;
}

export interface Opened {
  board: Board;
  players: Player[];
  settings: string[];
  view: View;
  log: Event[];
  seen: number;
  company: Attendance;
  recording: boolean;
  real_table: boolean;
}

export interface Update {
  kept: number;
  events: Event[];
  view: View;
  retold: number;
  figures?: number[];
}

export interface Ghost {
  figure: number;
  path: [number, number][];
  cost: number;
}

export interface SightLine {
  from: [number, number];
  to: [number, number];
  range: number;
  clear: boolean;
}

export interface Modifier {
  label: string;
  amount: number;
}

export interface PreviewLine {
  text: string;
  modifiers: Modifier[];
  side?: number;
}

export interface Chance {
  label: string;
  share: number;
  welcome: boolean;
}

export interface HullGhost {
  vessel: number;
  course: Pose[];
  collision?: [number, number];
}

export type BlankKind = "one" | "some" | "number" | "tick";

export interface Pick {
  value: number;
  label: string;
  note: string;
  side?: number;
}

export interface Blank {
  name: string;
  label: string;
  kind: BlankKind;
  picks: Pick[];
  least: number;
  most: number;
  values: number[];
}

export interface Preview {
  refusal?: Problem;
  summary: string;
  ghosts: Ghost[];
  sights: SightLine[];
  lines: PreviewLine[];
  chances: Chance[];
  notes: string[];
  hulls: HullGhost[];
  helpers: number[];
  threats: number[];
  warning: string;
  blanks: Blank[];
}

export interface Previewed {
  preview: Preview;
}

export interface Reach {
  label: string;
  polygons: [number, number][][];
  of_fire: boolean;
}

export interface Reached {
  reaches: Reach[];
}

export interface Measured {
  length: number;
  text: string;
  clear: boolean;
}

export interface Frame {
  scene: Scene;
  events: Event[];
  logged: number;
}

export interface SignedIn {
  role: Role;
  match?: string;
  side?: number;
}

export interface Invitation {
  role: Role;
  side?: number;
  token: string;
  address: string;
  qr: string[];
}

export interface Invitations {
  links: Invitation[];
  bases: string[];
  lan: boolean;
  proxy?: string;
}

export interface Pinged {
  at: [number, number];
  side?: number;
}

export interface TextFile {
  name: string;
  text: string;
}

export interface Downloaded {
  name: string;
  text: string;
  sequels?: TextFile[];
}

export interface QuestionCard {
  name: string;
  about: string;
  example: string[];
}

export interface GameQuestions {
  name: string;
  title: string;
  questions: QuestionCard[];
}

export interface HouseRule {
  field: string;
  label: string;
  value: string;
  usual: string;
}

export interface OddsHouse {
  game: string;
  title: string;
  rules: HouseRule[];
}

export interface OddsQuestions {
  games: GameQuestions[];
  house?: OddsHouse;
}

export type OddsFieldKind = "choice" | "flag" | "number" | "inches";

export interface OddsWord {
  name: string;
  label: string;
}

export interface OddsField {
  name: string;
  label: string;
  group: string;
  kind: OddsFieldKind;
  value: string;
  choices: OddsWord[];
  least: number;
  most: number;
}

export interface Whisker {
  low: number;
  high: number;
}

export interface Likelihood {
  value: string;
  label: string;
  share: number;
  fraction?: string;
  interval?: Whisker;
}

export interface MeasureOdds {
  name: string;
  label: string;
  likelihoods: Likelihood[];
  mean?: number;
  results: OddsWord[];
  sought: number;
}

export interface OddsAnswer {
  measures: MeasureOdds[];
  trials?: number;
  margin?: number;
}

export interface OddsBand {
  from: number;
  to: number;
  answer: OddsAnswer;
}

export interface OddsAnswered {
  fields: OddsField[];
  problem?: Problem;
  answer?: OddsAnswer;
  bands: OddsBand[];
}

export interface Handouts {
  title: string;
  html: string;
  public_html: string;
  private_html?: string;
  seeded: boolean;
}

export interface SettingLook {
  name: string;
  value: unknown;
  owner: string;
  label: string;
}

export interface SettingList {
  settings: SettingLook[];
}

export interface PlainVerdict {
  headline: string;
  comment: string;
}

export interface ReportRow {
  cells: string[];
  bar?: number;
  side?: number;
  interval?: Whisker;
  part: boolean;
}

export interface ReportTable {
  title: string;
  note: string;
  headings: string[];
  rows: ReportRow[];
}

export interface SquareReport {
  at: [number, number];
  figures: number;
}

export interface LossMap {
  note: string;
  many_maps: boolean;
  square_size: number;
  by_side: SquareReport[][];
}

export interface GameToWatch {
  index: number;
  title: string;
  story: string;
  winner?: number;
}

export type FindingKind = "unpaid_objective" | "idle_force" | "unused_event" | "early_decision" | "deadly_weapon" | "wins_by_standing";

export interface Finding {
  kind: FindingKind;
  headline: string;
  evidence: string;
  index: number;
  standing?: number;
  command: string;
}

export interface ReportSection {
  title: string;
  verdict: PlainVerdict;
  board: Board;
  exhibits: ReportTable[];
  falls: LossMap;
  games: GameToWatch[];
  unused_rules: ReportTable;
  used_rules: ReportTable;
  findings: Finding[];
}

export interface Remedy {
  setting: string;
  change: string;
  evidence: string;
}

export interface TrialReport {
  verdict: PlainVerdict;
  circumstances: string[];
  comparison: ReportTable[];
  chapters: ReportSection[];
  csv_parts: number;
  remedies: Remedy[];
}

export interface TrialState {
  trial: number;
  asked: StartTrial;
  title: string;
  trying: string;
  played: number;
  seconds: number;
  cancelled: boolean;
  report?: TrialReport;
  failure?: string;
  games: number;
  is_stale: boolean;
}

export interface OwnScenarioCard {
  scenario: string;
  game_title: string;
  title: string;
  blurb: string;
  changed: number;
  begins_campaign: boolean;
  follows: string[];
}

export interface OwnScenarios {
  scenarios: OwnScenarioCard[];
}

export interface Drafted {
  scenario: string;
}

export type EditorTab = "table" | "forces" | "objectives" | "events" | "story" | "campaign" | "rules";

export interface FormChoice {
  value: string;
  label: string;
  only_for: string[];
}

export type FieldKind = "text" | "prose" | "whole" | "length" | "flag" | "choice" | "point" | "list" | "row" | "record" | "kept";

export interface FormField {
  label: string;
  help: string;
  tab?: EditorTab;
  names: string[];
  choices: FormChoice[];
  only_for: string[];
  instead_of?: string;
  unset?: string;
  titled: string[];
  one?: string;
  fresh?: unknown;
  adds?: unknown;
  goes_with: string[];
  only_in?: string;
  rows_of: string[];
  unused: boolean;
  only_with?: string;
  names_scenario: boolean;
  key: string;
  kind: FieldKind;
  optional: boolean;
  needed: boolean;
  usual?: unknown;
  parts: FormField[];
  own_row: FormField[];
}

export type ToolShape = "spot" | "oblong" | "round" | "line";

export interface EditorTool {
  label: string;
  tab: EditorTab;
  shape: ToolShape;
  adds: unknown;
}

export interface ScenarioForm {
  game: string;
  title: string;
  scenario: FormField;
  tools: EditorTool[];
}

export interface Draft {
  edition: number;
  document: unknown;
  form: ScenarioForm;
  sample_roster: string;
  text: string;
}

export interface Flaw {
  message: string;
  clause: string;
  file: string;
  field: string;
  line: number;
  column: number;
  at?: [number, number];
  stops_play: boolean;
}

export interface Sketch {
  board: Board;
  scene: Scene;
}

export interface Sentence {
  field: string;
  text: string;
}

export interface Reviewed {
  problems: Flaw[];
  sketch?: Sketch;
  house_rules: HouseRule[];
  sentences: Sentence[];
  campaign?: CampaignCard;
  linkable: FormChoice[];
}

export interface Unread {
  problems: Problem[];
}

export interface RosterAdded {
  document: unknown;
  rows: string[];
  figures: number;
  notices: Problem[];
}

export interface ExportedMatch {
  name: string;
  text: string;
  details: MatchDetails;
}

export type ImportResult = "added" | "updated" | "present";

export interface Imported {
  name: string;
  result: ImportResult;
}

export interface EventLook {
  name: string;
  text: string;
  known: boolean;
  happened: boolean;
}

export interface Events {
  events: EventLook[];
}

export interface Advice {
  order: Order;
  preview: Preview;
  text: string;
  reason: string;
}

export interface Moment {
  orders: number;
  round: number;
  chances: number[];
}

export type TurningCause = "luck" | "choice";

export interface TurningPoint {
  orders: number;
  cause: TurningCause;
  side: number;
  swing: number;
  text: string;
  better?: Advice;
}

export interface PostMortem {
  moments: Moment[];
  turning_points: TurningPoint[];
}

export interface BattleReport {
  name: string;
  title: string;
  html: string;
  markdown: string;
  bbcode: string;
}

export interface WinsAndLosses {
  against: Player;
  won: number;
  lost: number;
  drawn: number;
}

export interface ScenarioRecord {
  title: string;
  levels: WinsAndLosses[];
}

export interface NextGame {
  scenario: string;
  title: string;
  against: Player;
  reason: string;
}

export interface DailyBattle {
  game: string;
  ending?: WinOrLoss;
  days_running: number;
  scenario: string;
}

export interface PlayerRecord {
  totals: WinsAndLosses[];
  scenarios: ScenarioRecord[];
  next: NextGame[];
  daily: DailyBattle;
}

export interface GameResults {
  results: GameResult[];
}

export type Answer = 
  | ({ type: "done" } & Done)
  | ({ type: "refused" } & Refused)
  | ({ type: "front_page" } & FrontPage)
  | ({ type: "rulebooks" } & Rulebooks)
  | ({ type: "created" } & Created)
  | ({ type: "opened" } & Opened)
  | ({ type: "update" } & Update)
  | ({ type: "previewed" } & Previewed)
  | ({ type: "reached" } & Reached)
  | ({ type: "measured" } & Measured)
  | ({ type: "frame" } & Frame)
  | ({ type: "signed_in" } & SignedIn)
  | ({ type: "scenario_card" } & ScenarioCard)
  | ({ type: "invitations" } & Invitations)
  | ({ type: "company" } & Attendance)
  | ({ type: "pinged" } & Pinged)
  | ({ type: "downloaded" } & Downloaded)
  | ({ type: "odds_questions" } & OddsQuestions)
  | ({ type: "odds_answered" } & OddsAnswered)
  | ({ type: "handouts" } & Handouts)
  | ({ type: "setting_list" } & SettingList)
  | ({ type: "trial_state" } & TrialState)
  | ({ type: "own_scenarios" } & OwnScenarios)
  | ({ type: "drafted" } & Drafted)
  | ({ type: "draft" } & Draft)
  | ({ type: "reviewed" } & Reviewed)
  | ({ type: "unread" } & Unread)
  | ({ type: "roster_added" } & RosterAdded)
  | ({ type: "exported_match" } & ExportedMatch)
  | ({ type: "imported" } & Imported)
  | ({ type: "events" } & Events)
  | ({ type: "advice" } & Advice)
  | ({ type: "post_mortem" } & PostMortem)
  | ({ type: "battle_report" } & BattleReport)
  | ({ type: "player_record" } & PlayerRecord)
  | ({ type: "game_results" } & GameResults);

export interface Request {
  id: number;
  ask: Ask;
  once?: string;
}

export interface Reply {
  id: number;
  answer: Answer;
}
