import { useTranslation } from "react-i18next";
import { api, ok } from "../../api/client";
import { Problem } from "../../ui/Problem";
import { Field } from "./EndpointForm";
import { useKeyPlace } from "./useKeyPlace";
import { ascii, useChange, type Providers } from "./useProviders";

export function Traces({ providers }: { providers: Providers }) {
  const { t } = useTranslation();
  const { revision, traces } = providers;
  const secret = useKeyPlace(providers.has_headers, traces);
  const send = useChange(({ url, headers }: { url: string; headers: string }) =>
    ok(api.PUT("/api/providers/traces", { params: { header: { "X-Key": headers } }, body: { revision, url } })),
  );
  return (
    <details className="traces">
      <summary>
        {t("providers.traces")} <small>{traces || t("providers.off")}</small>
      </summary>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          const data = new FormData(form);
          send.mutate({ url: data.get("url") as string, headers: data.get("headers") as string }, { onSuccess: () => form.reset() });
        }}
      >
        <p className="hint">{t("providers.tracesAbout")}</p>
        <div className="pair">
          <Field key={traces} name="url" label={t("providers.receiver")} type="url" defaultValue={traces} onChange={secret.onChange} placeholder="http://127.0.0.1:4318" hint={t("providers.receiverAbout")} />
          <Field
            name="headers"
            label={t("providers.headers")}
            type="password"
            pattern={ascii}
            placeholder={t(secret.kept ? "providers.kept" : "providers.none")}
            hint={t(secret.moved ? "providers.headersMoved" : "providers.headersAbout")}
          />
        </div>
        <Problem error={send.error} />
        <button className="button">{t("providers.save")}</button>
      </form>
    </details>
  );
}
