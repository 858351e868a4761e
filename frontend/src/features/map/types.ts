import type { Schema } from "../../api/client";

export type Board = Schema["SimBoard"];
export type Chart = Schema["Chart"];
export type Piece = Schema["SimPiece"];
export type Point = Schema["GridPoint"];
export type Tick = Schema["Tick"];
export type TickEvent = Schema["SimEvent"];
