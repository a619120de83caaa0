import { useStore } from '@nanostores/react';
import {
  NodeViewContent,
  NodeViewWrapper,
  type ReactNodeViewProps,
  useEditorState,
} from '@tiptap/react';
import { BookOpen, ChevronRight, Trash2, X } from 'lucide-react';
import { computed } from 'nanostores';
import { type ReactNode, useState } from 'react';
import type { Outlet } from '../../../../document/story-block.ts';
import { formatDay } from '../../../../lib/dates.ts';
import { calendarDate } from '../../../../lib/fields.ts';
import { CATEGORIES, SEVERITIES } from '../../../../lib/rating.ts';
import { counted } from '../../../../lib/text.ts';
import { hostOf, safeUrl } from '../../../../lib/urls.ts';
import { ExternalLink } from '../../../../ui/ExternalLink.tsx';
import { useQuery } from '../../../api/index.ts';
import { Badge, Button, Checkbox, IconButton } from '../../../components/index.ts';
import { AttributeField } from '../../../rich-text/AttributeField.tsx';
import { toRewrite } from '../../state/blocks.ts';
import { editor } from '../../this-tab.ts';
import { $blockInFocus, showSources } from '../../view.ts';
import { removeBlocks } from '../block-commands.ts';

/** As text, so that a keystroke which changes no verdict renders no badge. */
const $unwritten = computed(editor.$state, ({ form }) =>
  toRewrite(form.blocks)
    .map(({ id }) => id)
    .join('\n'),
);

/** A story as on the page, with its facts as quiet controls where readers see them. */
export function StoryView(props: ReactNodeViewProps): ReactNode {
  const { editor, node, getPos, updateAttributes } = props;
  const { id, showRating } = node.attrs;

  const own = useQuery('GET /api/admin/desk/categories').data?.map(({ name }) => name) ?? [];
  const categories = [...new Set([...CATEGORIES, ...own, node.attrs.category])];

  const number = useEditorState({
    editor,
    selector: () => {
      const stories = editor.state.doc.children.filter(({ type }) => type === node.type);
      return stories.findIndex(({ attrs }) => attrs.id === id) + 1;
    },
  });

  function remove(): void {
    const index = editor.state.doc.resolve(getPos() ?? 0).index(0);
    removeBlocks(editor, [index]);
  }

  return (
    <NodeViewWrapper
      role="group"
      aria-label={`Story ${number}`}
      className="story-block"
      onFocus={() => $blockInFocus.set(id)}
    >
      <div contentEditable={false} className="block-fields story-rating" data-shown={showRating}>
        <span className="story-number mr-1">Story {number}</span>
        <AttributeField {...props} name="severity" label="Severity" options={SEVERITIES} />
        <AttributeField {...props} name="category" label="Category" options={categories} />
        {!showRating && <span className="text-xs">hidden</span>}
        <RewriteBadge id={id} />
        <span className="block-tools">
          <Checkbox
            label="Show rating"
            checked={showRating}
            onChange={({ target }) => updateAttributes({ showRating: target.checked })}
          />
          <IconButton
            size="small"
            icon={Trash2}
            label={`Remove story ${number}`}
            onClick={remove}
          />
        </span>
      </div>
      <NodeViewContent />
      <div contentEditable={false} className="story-facts">
        <Facts {...props} />
        <Button
          size="small"
          variant="ghost"
          icon={BookOpen}
          className="wordless"
          onClick={() => showSources(id)}
        >
          <span>Sources</span>
        </Button>
      </div>
    </NodeViewWrapper>
  );
}

/** Source, date, address and outlets in one line until they are wanted, which they are in a new story. */
function Facts(props: ReactNodeViewProps): ReactNode {
  const { source, sourceUrl, publishedDate, otherOutlets } = props.node.attrs;
  const [startsOpen] = useState(!source && !sourceUrl && props.node.textContent === '');
  const line = [
    source || hostOf(sourceUrl) || 'No source',
    calendarDate.safeParse(publishedDate).success && formatDay(publishedDate, 'short'),
    source && !sourceUrl && 'no link',
    otherOutlets.length > 0 && counted(otherOutlets.length, 'more outlet'),
  ];

  return (
    <details className="fold" open={startsOpen}>
      <summary>
        <ChevronRight />
        <span className="truncate">{line.filter(Boolean).join(' · ')}</span>
      </summary>
      <div className="block-fields">
        <AttributeField
          {...props}
          name="source"
          label="Source"
          placeholder="Outlet"
          className="flex-1"
        />
        <AttributeField {...props} name="publishedDate" label="Published Date" type="date" />
        <AttributeField
          {...props}
          name="sourceUrl"
          label="Source URL"
          type="url"
          placeholder="https://"
          className="basis-full"
        />
        <OtherOutlets
          outlets={otherOutlets}
          onChange={(kept) => props.updateAttributes({ otherOutlets: kept })}
        />
      </div>
    </details>
  );
}

function OtherOutlets({
  outlets,
  onChange,
}: {
  outlets: Outlet[];
  onChange(outlets: Outlet[]): void;
}): ReactNode {
  if (outlets.length === 0) return null;

  return (
    <div className="mt-1 flex min-w-0 basis-full flex-wrap items-center gap-1.5 text-xs">
      Also reported by
      {outlets.map((outlet) => (
        <span key={outlet.url} className="flex min-w-0 items-center rounded-full bg-sunken pl-2.5">
          <ExternalLink
            href={safeUrl(outlet.url)}
            className="truncate text-ink leading-6 no-underline"
          >
            {outlet.name || outlet.url}
          </ExternalLink>
          <button
            type="button"
            aria-label={`Leave out ${outlet.name}`}
            className="rounded-full p-1.5 hover:text-ink"
            onClick={() => onChange(outlets.filter((other) => other !== outlet))}
          >
            <X className="size-3" />
          </button>
        </span>
      ))}
    </div>
  );
}

function RewriteBadge({ id }: { id: string }): ReactNode {
  return (
    useStore($unwritten).split('\n').includes(id) && <Badge tone="warning">Not yet rewritten</Badge>
  );
}
