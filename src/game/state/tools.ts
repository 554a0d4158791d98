import type { AnnotationTool } from '../../core/annotations.ts';
import { CROSS, LINE } from '../../core/marks.ts';
import type { Presentation, Gestures } from '../../core/presentation.ts';

export type EdgeTool = 'line' | 'pencil' | 'cross';
export type Tool = EdgeTool | AnnotationTool;

export function toolsOf({ notes }: Presentation): EdgeTool[] {
  return notes ? ['line', 'pencil', 'cross'] : ['line', 'cross'];
}

export function markOf(tool: Tool): number {
  return tool === 'cross' ? CROSS : LINE;
}

export function gesturesOf({ gestures, notes = gestures }: Presentation, tool: Tool): Gestures {
  return tool === 'line' ? gestures : notes;
}
