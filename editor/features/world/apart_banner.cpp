#include "editor/features/world/apart_banner.h"

namespace mapwright {

void pointOutLevelsApart(const WindowParts& parts)
{
    constexpr auto topic = "apart";
    const Document& document = parts.context.document;
    const auto isOpening = std::make_shared<bool>();
    QObject::connect(&document, &Document::replaced, &parts.banners, [=] { *isOpening = true; });
    QObject::connect(
        &document, &Document::changed, &parts.banners, [=, &document](const Project& before) {
            const Project& project = document.project();
            const bool isOpened = std::exchange(*isOpening, false);
            if (isOpened || project.world.apart != before.world.apart)
                parts.banners.dismiss(topic);
            for (const LevelPair pair : project.world.apart) {
                if (!isOpened && !before.world.apart.contains(pair))
                    parts.banners.post(
                        topic,
                        Tr::tr(
                            "\"%1\" and \"%2\" get no passage, because it would lead around a "
                            "locked door. To join them anyway, paint an opening at their border.")
                            .arg(project.level(pair.first)->name,
                                 project.level(pair.second)->name));
            }
        });
}

} // namespace mapwright
