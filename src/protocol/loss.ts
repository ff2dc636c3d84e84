export type { LossView } from './play';
