/** What a command came to. A retry, for one, changes nothing and so causes no push. */
export interface Change<T> {
  changed: boolean;
  current: T;
}
