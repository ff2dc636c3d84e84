import type { ExerciseIntent } from '../../../protocol/exercise';
import { post } from '../../host';

export function send(event: ExerciseIntent): void {
  post({ type: 'inMode', kind: 'exercise', event });
}
