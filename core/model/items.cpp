#include "core/model/items.h"

#include <array>

namespace mapwright {

namespace {

constexpr std::array ruleFields{std::pair(ItemRules::givesField, &ItemRules::gives),
                                std::pair(ItemRules::needsField, &ItemRules::needs),
                                std::pair(ItemRules::usesUpField, &ItemRules::usesUp),
                                std::pair(ItemRules::togglesField, &ItemRules::toggles)};

QStringList itemsListedIn(const Property& field)
{
    using enum Property::Type;
    if (field.type == String || field.type == Text || field.type == Enum)
        return splitItems(field.value.toString());
    QStringList items;
    for (const Property& member : field.members)
        items += field.type == List ? itemsListedIn(member) : QStringList();
    return items;
}

} // namespace

ItemRules ItemRules::in(const Properties& fields)
{
    ItemRules rules;
    for (const Property& field : fields) {
        for (const auto& [name, rule] : ruleFields) {
            if (field.name.compare(name, Qt::CaseInsensitive) == 0)
                rules.*rule = itemsListedIn(field);
        }
    }
    return rules;
}

void ItemRules::writeInto(Properties& fields) const
{
    for (const auto& [name, rule] : ruleFields) {
        const QString field = name;
        if ((this->*rule).isEmpty())
            fields.removeIf([&](const Property& each) { return each.name == field; });
        else
            setProperty(fields, {field, Property::Type::String, (this->*rule).join(u',')});
    }
}

QStringList splitItems(const QString& text)
{
    QStringList items;
    for (const QString& part : text.split(u',')) {
        const QString name = part.trimmed().normalized(QString::NormalizationForm_C);
        if (!itemOfNeed(name).isEmpty())
            items.append(name);
    }
    return items;
}

QString itemOfNeed(const QString& need)
{
    return need.startsWith(ItemRules::negation) ? need.mid(1).trimmed() : need;
}

} // namespace mapwright
