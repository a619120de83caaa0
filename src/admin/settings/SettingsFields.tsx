import type { ComponentProps, ReactNode } from 'react';
import type { SiteSettings } from '../../document/site.ts';
import { formServiceOf } from '../../document/subscribing.ts';
import { isPlaceholderAddress } from '../../lib/placeholders.ts';
import type { FieldErrors } from '../components/form.ts';
import { Card, Field, Input } from '../components/index.ts';
import { AccentField } from './AccentField.tsx';
import { edit, isOptional, type SettingName } from './edits.ts';
import { LinkList } from './LinkList.tsx';
import { LogoField } from './LogoField.tsx';

type TextName = Exclude<SettingName, 'headerLinks' | 'footerLinks'>;

interface Props {
  values: SiteSettings;
  defaults: SiteSettings;
  errors: FieldErrors;
}

export function SettingsFields({ values, defaults, errors }: Props): ReactNode {
  function textField(
    name: TextName,
    label: string,
    hint?: string,
    type?: ComponentProps<'input'>['type'],
  ): ReactNode {
    const warning = type && isPlaceholderAddress(values[name]) && (
      <span className="text-warning">This is a placeholder. </span>
    );

    return (
      <Field
        label={label}
        hint={
          hint && (
            <>
              {warning}
              {hint}
            </>
          )
        }
        error={errors[name]}
      >
        <Input
          name={name}
          type={type}
          autoComplete="off"
          value={values[name]}
          placeholder={isOptional(name) ? undefined : defaults[name]}
          onChange={({ target }) => edit({ [name]: target.value })}
        />
      </Field>
    );
  }

  return (
    <div className="min-w-0 space-y-4">
      <Section title="Identity">
        {textField('name', 'Name')}
        {textField('tagline', 'Tagline', 'One line under the name on the home page.')}
        {textField('description', 'Description', 'A sentence in the footer.')}
        {textField('author', 'Default author', 'The author that a new issue starts with.')}
      </Section>

      <Section title="Look">
        <LogoField logo={values.logo} />
        <AccentField accent={values.accent} error={errors.accent} />
      </Section>

      <Section title="Subscribing">
        {textField('subscribeUrl', 'Subscribe address', 'Every Subscribe button opens it.', 'url')}
        {textField('subscribeLabel', 'Subscribe label', "In the banner and in a phone's menu.")}
        {textField(
          'subscribeFormUrl',
          'E-mail field',
          'Puts a field in the banner that posts straight to your service. Give https://buttondown.com/ and your name there, or your listmonk’s address with /subscription/form.',
          'url',
        )}
        {formServiceOf(values.subscribeFormUrl) === 'listmonk' &&
          textField(
            'subscribeFormList',
            'List UUID',
            'Of a public list. listmonk shows it under Lists.',
          )}
        {textField('bannerTitle', 'Banner heading')}
        {textField('bannerNote', 'Banner note')}
      </Section>

      <Section title="Profiles">
        {textField(
          'networkUrl',
          'Professional network',
          'Such as your page on LinkedIn. Leave it empty for no link.',
          'url',
        )}
        {textField(
          'mastodonUrl',
          'Mastodon',
          'An address, or a handle such as @name@infosec.exchange.',
        )}
        {textField('blueskyUrl', 'Bluesky', 'An address, or a handle such as name.bsky.social.')}
      </Section>

      <Section title="Addresses and links">
        {textField('contactEmail', 'Contact e-mail', 'The legal pages show it.', 'email')}
        <LinkList name="headerLinks" place="Header" links={values.headerLinks} errors={errors} />
        <LinkList name="footerLinks" place="Footer" links={values.footerLinks} errors={errors} />
      </Section>
    </div>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card title={title}>
      <div className="space-y-4">{children}</div>
    </Card>
  );
}
