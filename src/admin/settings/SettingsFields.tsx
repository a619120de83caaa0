import type { ComponentProps, ReactNode } from 'react';
import type { SiteSettings } from '../../document/site.ts';
import { formServiceOf } from '../../document/subscribing.ts';
import { isPlaceholderAddress } from '../../lib/placeholders.ts';
import { Logo } from '../../ui/Logo.tsx';
import { Field, Input, Section } from '../components/index.ts';
import { LogoButtons } from '../pictures/LogoButtons.tsx';
import { AccentField } from './AccentField.tsx';
import { LinkList } from './LinkList.tsx';
import { isOptional, type SettingName, type SettingsForm } from './use-settings-form.ts';

/** Every page loads the logo. This is enough for a phone's home screen and for share pictures. */
const LOGO_SIZE = { width: 400, height: 192 };

type TextName = Exclude<SettingName, 'headerLinks' | 'footerLinks'>;

interface Props {
  form: SettingsForm;
  defaults: SiteSettings;
}

export function SettingsFields({ form, defaults }: Props): ReactNode {
  function textField(
    name: TextName,
    label: string,
    hint?: string,
    type?: ComponentProps<'input'>['type'],
  ): ReactNode {
    const warning = type && isPlaceholderAddress(form.watch(name)) && (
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
        {...form.field(name)}
      >
        <Input
          type={type}
          autoComplete="off"
          placeholder={isOptional(name) ? undefined : defaults[name]}
        />
      </Field>
    );
  }

  return (
    <div className="min-w-0 space-y-10">
      <Group title="Identity">
        {textField('name', 'Name')}
        {textField('tagline', 'Tagline', 'One line under the name on the home page.')}
        {textField('description', 'Description', 'A sentence in the footer.')}
        {textField('author', 'Default author', 'The author that a new issue starts with.')}
      </Group>

      <Group title="Look">
        <LogoField form={form} />
        <AccentField form={form} />
      </Group>

      <Group title="Subscribing">
        {textField('subscribeUrl', 'Subscribe address', 'Every Subscribe button opens it.', 'url')}
        {textField('subscribeLabel', 'Subscribe label', "In the banner and in a phone's menu.")}
        {textField(
          'subscribeFormUrl',
          'E-mail field',
          'Puts a field in the banner that posts straight to your service. Give https://buttondown.com/ and your name there, or your listmonk’s address with /subscription/form.',
          'url',
        )}
        {formServiceOf(form.watch('subscribeFormUrl')) === 'listmonk' &&
          textField(
            'subscribeFormList',
            'List UUID',
            'Of a public list. listmonk shows it under Lists.',
          )}
        {textField('bannerTitle', 'Banner heading')}
        {textField('bannerNote', 'Banner note')}
      </Group>

      <Group title="Profiles">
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
      </Group>

      <Group title="Addresses and links">
        {textField('contactEmail', 'Contact e-mail', 'The legal pages show it.', 'email')}
        <LinkList name="headerLinks" place="Header" form={form} />
        <LinkList name="footerLinks" place="Footer" form={form} />
      </Group>
    </div>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Section title={title}>
      <div className="space-y-4">{children}</div>
    </Section>
  );
}

function LogoField({ form }: { form: SettingsForm }): ReactNode {
  const logo = form.watch('logo');

  return (
    <Field
      id="logo-file"
      label="Logo"
      hint="Also the favicon, and on share pictures. A square PNG that shows on light and dark works best."
    >
      <div className="flex flex-wrap items-center gap-2">
        <span className="mr-2 grid h-14 min-w-14 place-items-center rounded-lg border px-2">
          <Logo src={logo} className="h-10" />
        </span>
        <LogoButtons
          id="logo-file"
          logo={logo}
          within={LOGO_SIZE}
          onChange={(uploaded) => form.change('logo', uploaded)}
        />
      </div>
    </Field>
  );
}
