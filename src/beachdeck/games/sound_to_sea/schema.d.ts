// Made by `python -m tools.contract`. Change the types in Python, not this.

import type {SharedView} from "contract";

export type View = Omit<SharedView, "log" | "prompt"> &
  Fields & {
    log: Event[];
  };
export type Event = Dealt | DealtHand | Noted | Shown | Drew | Asked | Gave | Paired | Bonus | Ended | Caught;

export interface Sent {
  view: View;
}
export interface Fields {
  ask: Ask | null;
  collected: string[][];
  deck: number;
  discards: string[];
  hand: string[];
  hand_sizes: number[];
  last_cards: number[];
  owed: number[];
  pairing_ends: boolean;
  pairs: string[][];
  prompt: Prompt;
  quiet: boolean;
  quiet_turns: number;
  standstill: boolean;
  step: ("explore" | "give" | "go_on" | "opening" | "pay" | "pay_last" | "refill") | null;
  to_draw: number;
  turn: number;
  turns: number;
  xs: string[][];
}
export interface Ask {
  category: string;
  seat: number;
  target: number;
}
export interface Prompt {
  any_card?: boolean;
  category?: string;
  count?: number;
  seat?: number;
  target?: number;
  type: "explore" | "explore_alone" | "give" | "go_on" | "over" | "pay" | "refill";
}
export interface Dealt {
  count: number;
  type: "dealt";
}
export interface DealtHand {
  cards?: string[];
  seat: number;
  type: "hand";
}
export interface Noted {
  seat: number;
  type: "let_off" | "standstill";
}
export interface Shown {
  card: string;
  seat: number;
  type: "discarded" | "laid_x" | "took";
}
export interface Drew {
  card?: string;
  seat: number;
  type: "drew";
}
export interface Asked {
  category: string;
  seat: number;
  target: number;
  type: "asked";
}
export interface Gave {
  card?: string;
  seat: number;
  target: number;
  type: "gave";
}
export interface Paired {
  card: string;
  cards: string[];
  other: string | null;
  points: number;
  seat: number;
  type: "paired";
}
export interface Bonus {
  points: number;
  seat: number;
  type: "bonus";
}
export interface Ended {
  collector?: number;
  stalled: boolean;
  type: "ended";
}
export interface Caught {
  card: string;
  points: number;
  seat: number;
  type: "caught";
}
