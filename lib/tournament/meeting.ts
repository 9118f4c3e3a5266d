/** Two players by seat. */
export interface Meeting {
  firstId: string;
  secondId: string;
}

export function playersOf({ firstId, secondId }: Meeting): [string, string] {
  return [firstId, secondId];
}
