import type { JSX } from 'preact';
import type { Lesson } from '../../../../core/guide.ts';
import { recipeFor } from '../../../../core/recipe.ts';
import type { SectionRequest } from '../../../../formats/book/gather.ts';
import { loadGuide } from '../../../../genres/registry.ts';
import { Select } from '../../controls/fields.tsx';
import { useLoad } from '../../controls/load.tsx';

interface Props {
  readonly section: SectionRequest;
  readonly onChange: (parts: Partial<SectionRequest>) => void;
}

/** A technique brings its level. It brings that level's usual size too, unless the reader has chosen a size or a shape. */
function partsFor(section: SectionRequest, { technique, level }: Lesson): Partial<SectionRequest> {
  const { genre, width, height, shape } = section;
  const usual = recipeFor(genre, undefined, section.level);
  const isUsual = !shape && width === usual.width && height === usual.height;
  return { ...(isUsual && recipeFor(genre, undefined, level)), level, needs: technique };
}

export function TechniqueSelect({ section, onChange }: Props): JSX.Element {
  const { genre, needs } = section;
  const { value: guide, failure } = useLoad('The techniques', () => loadGuide(genre), [genre]);
  const lessons = guide?.lessons ?? [];
  return (
    failure ?? (
      <Select
        label="Technique"
        options={[undefined, ...lessons]}
        name={(lesson) => (lesson ? `${lesson.title} (${lesson.level})` : 'Any')}
        value={lessons.find(({ technique }) => technique === needs)}
        onChoose={(lesson) => onChange(lesson ? partsFor(section, lesson) : { needs: undefined })}
      />
    )
  );
}
