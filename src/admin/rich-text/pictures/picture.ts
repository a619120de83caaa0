import { Node } from '@tiptap/core';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { dataAttributes } from '../nodes.ts';
import { PictureView } from './PictureView.tsx';
import { finishUploads } from './uploads.ts';

/** One of the site's own pictures, alone in its paragraph. */
export const Picture = Node.create({
  name: 'picture',
  group: 'block',
  atom: true,

  addAttributes: () => dataAttributes({ src: '', alt: '', caption: '', link: '', upload: '' }),
  parseHTML: () => [{ tag: 'figure[data-picture]' }],
  renderHTML: ({ node, HTMLAttributes }) => [
    'figure',
    { ...HTMLAttributes, 'data-picture': '' },
    ['img', { 'data-own': '', src: node.attrs.src || null, alt: node.attrs.alt }],
  ],
  addNodeView: () => ReactNodeViewRenderer(PictureView),
  addProseMirrorPlugins: () => [finishUploads()],
});
