#include "editor/features/rules/rule_settings.h"

#include "core/base/text_list.h"
#include "editor/ui/widgets/basics.h"

#include <QHBoxLayout>

namespace mapwright {

namespace {

template <typename Owner>
Control percentSlider(const Binding<Owner>& binding, const QString& label, double Owner::*member,
                      const QString& help)
{
    return controls::slider(binding.field(
                                label, [member](const Owner& owner) { return owner.*member * 100; },
                                [member](Owner& owner, const QVariant& value) {
                                    owner.*member = value.toDouble() / 100;
                                },
                                help),
                            0, 100, 0, "%");
}

/// Returns one control with two boxes, for x and y in pixels or cells.
template <typename Owner>
Control pointBoxes(const Binding<Owner>& binding, const QString& label, const QString& help,
                   QPoint Owner::*member, const std::function<void(Owner&)>& keepValid = {})
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    QList<Control> boxes;
    for (const bool isX : {true, false}) {
        const auto set = [=](Owner& owner, const QVariant& value) {
            (isX ? (owner.*member).rx() : (owner.*member).ry()) = value.toInt();
            if (keepValid)
                keepValid(owner);
        };
        const Field field = binding.field(
            (isX ? Tr::tr("%1 X") : Tr::tr("%1 Y")).arg(label),
            [=](const Owner& owner) { return isX ? (owner.*member).x() : (owner.*member).y(); },
            set, help);
        row->addWidget(boxes
                           .emplace_back(controls::integer(field, -PatternRule::maxOffset,
                                                           PatternRule::maxOffset))
                           .widget);
    }
    return {{label, help}, holder, [boxes] {
                for (const Control& box : boxes)
                    box.refresh();
            }};
}

} // namespace

void addNoiseRows(Form& form, const Binding<std::optional<RuleNoise>>& binding)
{
    using Noise = std::optional<RuleNoise>;
    form.add(controls::flag(binding.field(
        Tr::tr("Only in patches"), [](const Noise& noise) { return noise.has_value(); },
        [](Noise& noise, const QVariant& isOn) {
            noise = isOn.toBool() ? Noise(RuleNoise()) : std::nullopt;
        },
        Tr::tr("Smooth noise picks the cells, so they lie together."))));
    if (!binding.read())
        return;
    const auto field = [&](const QString& label, auto get, auto set, const QString& help) {
        return binding.field(
            label, [get](const Noise& noise) { return get(noise.value_or(RuleNoise())); },
            [set](Noise& noise, const QVariant& value) {
                if (noise)
                    set(*noise, value.toDouble());
            },
            help);
    };
    constexpr int widest = 200;
    form.add(controls::slider(
        field(
            Tr::tr("Patch size"),
            [](const RuleNoise& noise) { return 1 / std::max(noise.scale, 1.0 / widest); },
            [](RuleNoise& noise, double cells) { noise.scale = 1 / cells; },
            Tr::tr("Roughly, in cells")),
        2, widest, 0, {}, 30));
    form.add(controls::slider(
        field(
            Tr::tr("Coverage"), [](const RuleNoise& noise) { return 50 - noise.threshold * 100; },
            [](RuleNoise& noise, double share) { noise.threshold = (50 - share) / 100; },
            Tr::tr("Roughly how much of the level the patches cover")),
        0, 100, 0, "%"));
    form.add(controls::integer(
        field(
            Tr::tr("Roughness"), [](const RuleNoise& noise) { return noise.octaves; },
            [](RuleNoise& noise, double octaves) { noise.octaves = int(octaves); },
            Tr::tr("How ragged the edges are: the octaves of the noise")),
        1, RuleNoise::maxOctaves));
    form.add(controls::integer(field(
                                   Tr::tr("Patch seed"),
                                   [](const RuleNoise& noise) { return noise.seed; },
                                   [](RuleNoise& noise, double seed) { noise.seed = int(seed); },
                                   Tr::tr("Another number gives other patches.")),
                               0, 9'999'999));
}

RuleSettings::RuleSettings(CurrentRule& current) : Form(0), m_current(current) {}

void RuleSettings::sync()
{
    const RulePlace place = m_current.place();
    const PatternRule* rule = m_current.rule();
    const int depth = int(place.layer >= 0) + int(place.group >= 0) + int(place.rule >= 0);
    Form::sync({depth, rule && rule->noise, m_current.layerBinding().read().biomeField.isEmpty(),
                QVariant::fromValue(m_current.workspace().legend())},
               [&] {
                   if (rule)
                       addRuleRows();
                   else if (place.group >= 0)
                       addGroupRows();
                   else if (place.layer >= 0)
                       addLayerRows();
               });
}

void RuleSettings::addRuleRows()
{
    using namespace controls;
    const Binding<PatternRule> binding = m_current.ruleBinding();
    add(percentSlider(binding, Tr::tr("Chance"), &PatternRule::chance,
                      Tr::tr("How many of the matching cells get tiles")));
    const QString turnsHelp =
        Tr::tr("Also matches the mirrored or rotated pattern, and flips the tiles with it.");
    add(flag(binding.field(
        Tr::tr("Mirror left to right"),
        [](PatternRule& rule) -> bool& { return rule.symmetry.mirrorsX; }, turnsHelp)));
    add(flag(binding.field(
        Tr::tr("Mirror top to bottom"),
        [](PatternRule& rule) -> bool& { return rule.symmetry.mirrorsY; }, turnsHelp)));
    add(flag(binding.field(
        Tr::tr("Rotate"), [](PatternRule& rule) -> bool& { return rule.symmetry.rotates; },
        turnsHelp)));
    add(flag(binding.field(Tr::tr("Stop on match"), &PatternRule::stopsOnMatch,
                           Tr::tr("The rules below it in this layer skip the cell. Otherwise their "
                                  "tiles go under this rule's."))));
    addNoiseRows(*this, {[binding] { return binding.read().noise; },
                         [binding](const QString& label, const auto& change, int mergeId) {
                             binding.write(
                                 label, [&](PatternRule& rule) { change(rule.noise); }, mergeId);
                         }});
    addFurtherRuleRows(binding);
}

void RuleSettings::addFurtherRuleRows(const Binding<PatternRule>& binding)
{
    using namespace controls;
    addHeading(Tr::tr("Spacing"));
    add(controls::size(
        binding.field(
            Tr::tr("Every"), &PatternRule::spacing,
            Tr::tr("Tries only every so many columns and rows. LDtk calls this the modulo.")),
        PatternRule::maxSpacing));
    add(pointBoxes(binding, Tr::tr("Starting at"),
                   Tr::tr("The first column and row that are tried"), &PatternRule::phase));
    add(choice(binding.field(Tr::tr("Stagger"), &PatternRule::checker,
                             Tr::tr("Shifts every other row or column by one cell, like bricks.")),
               numbered({Tr::tr("None"), Tr::tr("Rows"), Tr::tr("Columns")})));

    addHeading(Tr::tr("Drawing"));
    add(percentSlider(binding, Tr::tr("Opacity"), &PatternRule::opacity, {}));
    add(pointBoxes(binding, Tr::tr("Offset"), Tr::tr("In pixels"), &PatternRule::offset));
    const QString jitterHelp =
        Tr::tr("Each match is shifted by a random number of pixels in this range.");
    add(pointBoxes<PatternRule>(
        binding, Tr::tr("Jitter from"), jitterHelp, &PatternRule::minJitter, [](PatternRule& rule) {
            rule.maxJitter = {std::max(rule.minJitter.x(), rule.maxJitter.x()),
                              std::max(rule.minJitter.y(), rule.maxJitter.y())};
        }));
    add(pointBoxes<PatternRule>(
        binding, Tr::tr("Jitter to"), jitterHelp, &PatternRule::maxJitter, [](PatternRule& rule) {
            rule.minJitter = {std::min(rule.minJitter.x(), rule.maxJitter.x()),
                              std::min(rule.minJitter.y(), rule.maxJitter.y())};
        }));

    addHeading(Tr::tr("Other"));
    const Legend& legend = m_current.workspace().legend();
    QList<Choice> outside{{Tr::tr("Never matches"), QString()},
                          {Tr::tr("Empty"), Legend::emptyKey.toString()}};
    for (const Terrain& terrain : legend.terrains)
        outside.append({displayName(terrain.name), terrain.key});
    add(choice(binding.field(Tr::tr("Outside"), &PatternRule::outside,
                             Tr::tr("What the cells beyond the level's edge count as")),
               outside));
    add(text(binding.field(Tr::tr("Name"), &PatternRule::name)));
}

void RuleSettings::addGroupRows()
{
    using namespace controls;
    const Binding<RuleGroup> binding = m_current.groupBinding();
    add(text(binding.field(
        Tr::tr("Name"), [](const RuleGroup& group) { return displayName(group.name); },
        [](RuleGroup& group, const QVariant& name) {
            group.name = name == displayName(group.name) ? group.name : name.toString();
        },
        {})));
    add(flag(
        binding.field(Tr::tr("Optional"), &RuleGroup::isOptional,
                      Tr::tr("Each level can then switch this group on or off in the list."))));
    if (m_current.layerBinding().read().biomeField.isEmpty())
        return;
    add(text(binding.field(
        Tr::tr("Biomes"), [](const RuleGroup& group) { return group.biomes.join(", "); },
        [](RuleGroup& group, const QVariant& names) { group.biomes = splitList(names.toString()); },
        Tr::tr("The group applies to the levels whose biome property has one of these values."))));
    add(flag(binding.field(Tr::tr("Needs all of them"), &RuleGroup::needsAllBiomes)));
}

void RuleSettings::addLayerRows()
{
    const Binding<RuleLayer> binding = m_current.layerBinding();
    add(percentSlider(binding, Tr::tr("Opacity"), &RuleLayer::opacity, {}));
    add(pointBoxes(binding, Tr::tr("Offset"), Tr::tr("In pixels"), &RuleLayer::offset));
    QList<Choice> fields{{Tr::tr("None"), QString()}};
    for (const Property& field : m_current.workspace().legend().levelFields)
        fields.append({field.name, field.name});
    add(controls::choice(
        binding.field(
            Tr::tr("Biome property"), &RuleLayer::biomeField,
            Tr::tr("A property of the levels that switches this layer's groups on and off")),
        fields));
}

} // namespace mapwright
