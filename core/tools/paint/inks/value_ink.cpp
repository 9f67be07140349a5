#include "core/tools/paint/inks/value_ink.h"

#include "core/base/text.h"
#include "core/edit/ops/value_ops.h"
#include "core/tools/paint/paint_tools.h"

namespace tilestride {
namespace {

class ValuePick final : public Drag {
public:
    ValuePick(ValueSource& source, std::uint32_t value) : m_source(source), m_value(value) {}

    void update(const PointerEvent& /*event*/) override {}
    void end() override { m_source.pickUp(m_value); }
    Overlay overlay() const override { return {.cursor = CursorShape::Cross}; }

private:
    ValueSource& m_source;
    std::uint32_t m_value;
};

class ValueInk final : public Ink {
public:
    ValueInk(Workspace& workspace, Texts texts, std::shared_ptr<ValueSource> source, bool erases)
        : Ink(workspace, texts), m_source(std::move(source)), m_erases(erases) {}

    LayerId layer() const override {
        const auto placed = m_source->layer();
        return placed ? placed->layer->id : LayerId{};
    }

    MaybeTarget target(LayerId layer) const override {
        const auto placed = m_source->layer();
        if (const char* obstacle = placed ? m_source->obstacle(*placed, m_erases) : nullptr) {
            return tl::make_unexpected(obstacle);
        }
        return valueTarget(workspace(), layer);
    }

    bool isSingle() const override { return !m_erases && m_source->isSingle(); }
    std::uint64_t variation() const override { return m_source->chosen(); }

    PaintPreview cover(const PaintTarget& target, const Region& cells,
                       Point anchor) const override {
        PaintPreview preview = Ink::cover(target, cells, anchor);
        preview.erases = m_erases;
        preview.paintValues = [source = m_source, erases = m_erases,
                               layer = target.layer](Level& level, const Region& where) {
            erases ? editValues(level, layer)->values.fill(where, 0)
                   : source->paint(level, layer, where);
        };
        return preview;
    }

    std::unique_ptr<Drag> pick(const PointerEvent& event) const override {
        const auto placed = m_source->layer();
        if (!placed) {
            return nullptr;
        }
        const CellGrid& values = placed->layer->as<ValueLayer>()->values;
        return std::make_unique<ValuePick>(*m_source,
                                           values.at(placed->grid.cellAt(event.position)));
    }

private:
    std::shared_ptr<ValueSource> m_source;
    bool m_erases;
};

} // namespace

void offerValues(ToolBox& tools, Workspace& workspace, const std::shared_ptr<ValueSource>& source,
                 Ink::Texts painting, const char* erasingHint) {
    const InkPointer paint = std::make_shared<ValueInk>(workspace, painting, source, false);
    const InkPointer erase = std::make_shared<ValueInk>(
        workspace, Ink::Texts{translatable("Erase"), erasingHint}, source, true);
    tools.offerInk([=](std::string_view name, Modifiers /*modifiers*/) {
        return !source->layer() ? nullptr : name == tool::eraser ? erase : paint;
    });
}

} // namespace tilestride
