import copy

from helpers import error, random_scores

from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING, ReferenceActivations, reconstruct_layers
from yoloslim.ultra.edits import use_relu


def test_reconstruction_recovers_channels_that_were_copies_of_others(
    make_network, make_batch_builder
):
    parent = make_network()
    for tensor in parent.model[2].state_dict().values():
        if tensor.dim():
            tensor[32:] = tensor[:32]
    scores = random_scores(parent)
    scores["model.2"][32:] = -1
    pruner = Pruner(parent, scores, make_batch_builder, 8, exempt=set(scores) - {"model.2"})
    edits, images = (
        ArchitectureEdits.unchanged(parent),
        make_batch_builder(parent).build_batch(1, 8).images,
    )
    assert error(pruner.cut(edits, allocate_by_ratio(0.5))[0], parent, images) > 0.1
    assert (
        error(pruner.prune_network(edits, allocate_by_ratio(0.5), TRIAL_SAMPLING), parent, images)
        < 0.001
    )


def test_reconstruction_brings_a_model_closer_to_its_parent_on_new_images(
    make_network, make_batch_builder
):
    parent = make_network()
    child, batch_builder = copy.deepcopy(parent), make_batch_builder(parent)
    use_relu(child)
    images = batch_builder.build_batch(1, 8).images
    before = error(child, parent, images)
    reconstruct_layers(child, ReferenceActivations(parent, batch_builder), {})
    assert error(child, parent, images) < min(before / 2, 0.75)  # the mean alone would give 1
