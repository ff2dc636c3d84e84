import type { StudyRequest, StudyStep } from '../../protocol/study';
import { post } from '../host';

export function send(act: StudyStep | StudyRequest): void {
  post({ type: 'study', act });
}

export function showMove(node: number): void {
  post({ type: 'study', act: 'showMove', node });
}
