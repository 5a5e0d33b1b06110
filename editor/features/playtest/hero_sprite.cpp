#include "editor/features/playtest/hero_sprite.h"

#include "core/autotile/autotiler.h"

namespace mapwright {

HeroSprite::HeroSprite()
{
    setZValue(1);
    setShapeMode(BoundingRectShape);
    hide();
}

void HeroSprite::dressFor(const Project& project, const Level& level)
{
    TileArt art(project, level);
    const EntityType* start = project.legend.entityTypeWith(EntityType::Role::Start);
    if (start) {
        m_standing = QPixmap::fromImage(
            art.tile(Autotiler(project, level).spriteOf(MapObject::entity(start->key, {}))));
    } else {
        m_standing = QPixmap(level.tileSize);
        m_standing.fill(Qt::white);
    }
    // A start with a picture of its own is another character than the theme's.
    const Theme* theme = start && !start->icon.isNull() ? nullptr : project.theme(level.theme);
    const auto pictureOf = [&](const QString& key) {
        return theme && theme->entities.contains(key)
                   ? QPixmap::fromImage(art.tile(theme->entities.value(key)))
                   : m_standing;
    };
    m_running = {pictureOf("hero_run_1"), pictureOf("hero_run_2")};
    m_jumping = pictureOf("hero_jump");
    m_climbing = pictureOf("hero_climb");
}

void HeroSprite::present(const Figure& figure, const QRectF& box)
{
    const QPixmap picture =
        std::array{m_standing, m_running.at(figure.stride), m_jumping, m_climbing}.at(
            std::size_t(figure.stance));
    if (picture.cacheKey() != pixmap().cacheKey()) {
        setPixmap(picture);
        setOffset(-QRectF(picture.rect()).center());
    }
    // A tall character keeps some of its breadth, since sprites seldom fill their tile.
    const double scale = box.height() / picture.height();
    const double width = std::clamp(picture.width() * scale, box.width(), 1.5 * box.width());
    const bool isMirrored =
        figure.stance == Figure::Stance::Climbing ? figure.stride == 1 : figure.facesLeft;
    setTransform(QTransform::fromScale((isMirrored ? -width : width) / picture.width(),
                                       figure.dying ? -scale : scale));
    setPos(box.center());
    setOpacity(1 - std::pow(figure.dying.value_or(0), 2));
    show();
}

} // namespace mapwright
