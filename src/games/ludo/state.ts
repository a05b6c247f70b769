/** The parts of a board's state, which is one array so that a copy is one call. */
export const enum At {
  /** For each place, its `Stop` bits, which change only when a stack forms or breaks. First, so that a place is its index. */
  Stops = 0,
  /** Each seat's pawns, as in pawns.ts. Those that the rules leave out wait in the house. */
  Pawns = 256,
  /** Who casts after each seat: four entries for when the turn ends, four for when it goes on. */
  Next = Pawns + 8,
  /** For each of the 73 squares, how many pawns each seat has there, in four bits a seat. */
  Occupants = Next + 8,
  /** For each square, the seats that cannot go past it, in the same four bits. */
  Barred = Occupants + 73,
  End = Barred + 73,
}
