/** A table to add fractions to. It is far quicker to make than a typed array, and -0 has V8 store it as doubles. */
export function zeros(length: number): number[] {
  return new Array<number>(length).fill(-0);
}
