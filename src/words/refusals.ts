export { explain } from '../engine/refusal';
