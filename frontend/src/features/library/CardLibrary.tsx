import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { api, imageAddress, inWorld, ok, portraitAddress, type Schema } from "../../api/client";
import { useCards } from "../../api/world";
import { Portrait } from "../../ui/Portrait";
import { Problem } from "../../ui/Problem";
import { Warnings } from "../../ui/Warnings";

export function CardLibrary({ world, former, readOnly }: { world: string; former?: Schema["Card"][]; readOnly: boolean }) {
  const { t } = useTranslation();
  const { data: cards, error } = useCards();
  const add = useMutation({
    mutationFn: (body: Schema["CardRequest"]) => ok(api.POST("/api/worlds/{world}/cards", { ...inWorld(world), body })),
  });
  return (
    <section>
      {former && (
        <>
          <h2 className="ruled">{t("library.former")}</h2>
          <ul className="cards">
            {former.map(({ id, name, portrait }) => (
              <li key={id}>
                <Portrait name={name} address={portrait && imageAddress(world, portrait)} />
                <div>
                  <strong>{name}</strong>
                  <p>{t("library.formerAbout")}</p>
                  <button className="button" disabled={readOnly || add.isPending} onClick={() => add.mutate({ name: id, as: "player" }, { onSuccess: () => add.reset() })}>
                    {t("library.playAgain")}
                  </button>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
      <h2 className="ruled">{t("library.cards")}</h2>
      {cards?.length === 0 && <p className="blurb">{t("library.noCards")}</p>}
      <ul className="cards">
        {cards?.map(({ name, description, portrait }) => (
          <li key={name}>
            <Portrait name={name} address={portrait ? portraitAddress(name) : undefined} />
            <div>
              <strong>{name}</strong>
              <p>{description}</p>
              <button className="button" disabled={readOnly || add.isPending} onClick={() => add.mutate({ name, as: "companion" })}>
                {t("library.asCompanion")}
              </button>{" "}
              <button className="button" disabled={readOnly || add.isPending} onClick={() => add.mutate({ name, as: "player" })}>
                {t("library.asPlayer")}
              </button>
            </div>
          </li>
        ))}
      </ul>
      {add.data && (
        <>
          <p className="imported" role="status">
            {t("library.joined", { name: add.variables.name })}
          </p>
          <Warnings warnings={add.data.warnings} open />
        </>
      )}
      <Problem error={error ?? add.error} />
    </section>
  );
}
