/** The extension's own folder on disk, with paths such as `games/a1.json`. Every window of the machine shares it. */
export interface Files {
  /** Nothing if there is no such file. */
  read(path: string): Promise<string | undefined>;
  /** Makes the folders that the path needs. It is not atomic: a crash can leave the file cut short. */
  write(path: string, text: string): Promise<void>;
  /** The names in a folder; none if it is missing. */
  list(folder: string): Promise<string[]>;
  remove(path: string): Promise<void>;
}
