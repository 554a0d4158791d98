import type { AnnotationTool } from '../core/annotations.ts';
import { CROSS, LINE } from '../core/marks.ts';
import type { Frontend, Gestures } from '../core/frontend.ts';

export type EdgeTool = 'line' | 'pencil' | 'cross';
export type Tool = EdgeTool | AnnotationTool;

export function toolsOf({ notes }: Frontend): EdgeTool[] {
  return notes ? ['line', 'pencil', 'cross'] : ['line', 'cross'];
}

export function markOf(tool: Tool): number {
  return tool === 'cross' ? CROSS : LINE;
}

export function gesturesOf({ gestures, notes = gestures }: Frontend, tool: Tool): Gestures {
  return tool === 'line' ? gestures : notes;
}
