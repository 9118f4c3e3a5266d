/** Two players by seat. */
export interface Meeting {
  firstId: string;
  secondId: string;
}

/** A meeting that has its place in a round. */
export interface Fixture extends Meeting {
  round: number;
}

export function playersOf({ firstId, secondId }: Meeting): [string, string] {
  return [firstId, secondId];
}
