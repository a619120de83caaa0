import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { StackWeek } from '../../src/islands/stack/StackWeek.tsx';

function render(isSection: boolean) {
  const take = {
    ...{ url: '/newsletter/one#a', issueNumber: 1, title: 'Patches', publishedOn: '2031-01-02' },
    ...{ text: 'A slow week.', story: 'A slow week.\nSpoolwright needs a patch.' },
    ...{ isSection, subjects: [] },
  };
  const week = { exploited: [], takes: [take], news: [], notice: '' };
  return renderToStaticMarkup(<StackWeek week={week} stack={['Spoolwright']} />);
}

it('quotes the paragraph of a section that names the stack, and a story’s take as it is', () => {
  expect(render(true)).toContain('>Spoolwright needs a patch.<');
  expect(render(false)).toContain('>A slow week.<');
});
