// The calls of package engine, which describes each field. Bytes are in base64, and empty lists are left out.

export interface TeamFile {
  name: string;
  text: string;
  bytecode?: string;
}

export interface Side {
  name: string;
  files?: TeamFile[];
  bundled?: string;
}

export interface MapChoice {
  name: string;
  text?: string;
  conditions?: string;
}

export interface Match {
  team: Side;
  opponent: Side;
  map: MapChoice;
  seed: string;
  second: boolean;
}

export interface Choice {
  name: string;
  title: string;
  group: string;
  about: string;
}

export interface Catalog {
  starter: { name: string; files: TeamFile[] };
  opponents: [Choice, ...Choice[]];
  maps: [Choice, ...Choice[]];
}

export interface Unpacked {
  files?: TeamFile[];
  folders?: string[];
  maps?: MapChoice[];
  notes?: string[];
}

export interface Problem {
  text: string;
  compiler: boolean;
}

export interface LineCost {
  line: number;
  commands: number;
  runs: number;
  ticks: number;
  energy: number;
  missiles: number;
}

export interface Source {
  name: string;
  text?: string;
  lines?: LineCost[];
}

export interface Battle {
  replay: string;
  outcome: "won" | "drew" | "lost";
  ticks: number;
  robots: { number: number; files: string[] }[];
  sources?: Source[];
}

export interface Fight {
  problems?: Problem[];
  notes?: string[];
  battle?: Battle;
}

export interface Loss {
  seed: string;
  second: boolean;
}

export interface Change {
  before: string;
  points: string;
  interval: string;
  verdict: "better" | "worse" | "no difference" | "undecided";
}

export interface Score {
  played: number;
  total: number;
  done: boolean;
  wins: number;
  draws: number;
  losses: number;
  score: string;
  interval: string;
  lost?: Loss[];
  change?: Change;
}

export interface Methods {
  catalog: { params: null; result: Catalog };
  bundled: { params: string; result: TeamFile[] };
  unpack: { params: { name: string; data: string }[]; result: Unpacked };
  pack: { params: Side; result: { zip: string; problems?: Problem[] } };
  conditions: { params: MapChoice; result: string };
  fight: { params: Match; result: Fight };
  startScore: { params: Match & { teamID: string; battles: number }; result: Score };
  playScore: { params: number; result: Score };
}

/** A worker is first sent its start, and answers its calls in order. */
export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module; contest: string }
  | { kind: "call"; method: keyof Methods; params: string }
  | { kind: "language"; message: string };

export type FromWorker =
  | { kind: "result"; json: string }
  | { kind: "error"; message: string }
  | { kind: "language"; message: string }
  | { kind: "stopped"; message: string };
