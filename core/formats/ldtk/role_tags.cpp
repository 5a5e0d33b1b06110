#include "core/formats/ldtk/role_tags.h"

#include "core/formats/value_names.h"
#include <QRegularExpression>

namespace mapwright::ldtk {

namespace {

EntityType::Role guessRole(const EntityType& type)
{
    static const QRegularExpression start(
        "^(player|hero|((player|hero)_?)?(start|spawn)(_?point)?)$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression exit("^(level_?)?(exit|goal|finish|end)$",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression way("^(stairs?|teleport(er)?|portal|warp)$",
                                        QRegularExpression::CaseInsensitiveOption);
    const QString& identifier = type.key;
    if (identifier.contains(way) && findBy(type.fields, &Property::type, Property::Type::Object))
        return EntityType::Role::Stairs;
    if (identifier.contains(start))
        return EntityType::Role::Start;
    return identifier.contains(exit) ? EntityType::Role::Exit : EntityType::Role::None;
}

QString tagForRole(EntityType::Role role, int direction)
{
    return "mapwright_" + entityRoleWords[int(role)] +
           (role == EntityType::Role::OneWay ? u'_' + directionNames[direction] : QString());
}

} // namespace

QString roleTagOf(const EntityType& type)
{
    static const Legend standard = Legend::standard();
    const EntityType* known = standard.entityType(type.key);
    const QString tag = tagForRole(type.role, type.direction);
    return tag == (known ? tagForRole(known->role, known->direction)
                         : tagForRole(guessRole(type), 0))
               ? QString()
               : tag;
}

bool readRole(EntityType& type, const QStringList& tags)
{
    for (int role = 0; role < entityRoleWords.size(); ++role) {
        for (int direction = 0; direction < directionNames.size(); ++direction) {
            if (tags.contains(tagForRole(EntityType::Role(role), direction))) {
                type.role = EntityType::Role(role);
                type.direction = direction;
                return true;
            }
        }
    }
    type.role = guessRole(type);
    return false;
}

} // namespace mapwright::ldtk
